package io.github.pafl.engine.internal.method.slice;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On runs of one call, in which each node has a name, a value and at most one operand. */
class DualSliceTest {
  /** Reads nodes such as "b=2<0", which is named b, has the value 2 and depends on node 0. */
  private record Run(List<String> names, FailingRun run) {
    static Run of(String... nodes) {
      List<Statement> statements =
          new ArrayList<>(List.of(statement(Statement.NOWHERE, Site.Role.ENTER)));
      List<String> names = new ArrayList<>(List.of("test"));
      int size = nodes.length + 2;
      int[] firstOperand = new int[size + 1];
      int[] operands = new int[size];
      long[] values = new long[size];
      for (int node = 1; node < size; node++) {
        boolean isCriterion = node == size - 1;
        String[] parts = (isCriterion ? "end=0<" + (node - 2) : nodes[node - 1]).split("[=<]", -1);
        names.add(parts[0]);
        statements.add(statement(isCriterion ? Statement.NOWHERE : node, Site.Role.VALUE));
        values[node] = Long.parseLong(parts[1]);
        firstOperand[node + 1] = firstOperand[node] + parts.length - 2;
        if (parts.length > 2) {
          operands[firstOperand[node]] = Integer.parseInt(parts[2]) + 1;
        }
      }
      int[] control = new int[size];
      Arrays.fill(control, DependenceGraph.NONE);
      DependenceGraph graph =
          new DependenceGraph(
              statements,
              IntStream.range(0, size).toArray(),
              control,
              firstOperand,
              operands,
              values);
      return new Run(names, new FailingRun(graph, 0, size - 1));
    }

    private static Statement statement(int line, Site.Role role) {
      return new Statement(
          line,
          line,
          0,
          Statement.Origin.MAIN,
          role,
          Site.Mapping.OPAQUE,
          Statement.Type.PRIMITIVE);
    }
  }

  private static List<String> way(Run failing, Run passing) {
    Alignment alignment =
        new Alignment(failing.run, failing.names::get, passing.run, passing.names::get);
    DualSlice.Values values =
        (node, partner) ->
            failing.run.graph().value(node) == passing.run.graph().value(partner)
                ? DualSlice.Likeness.SAME
                : failing.names.get(node).equals("clock")
                    ? DualSlice.Likeness.CHANCE
                    : DualSlice.Likeness.DIFFERENT;
    return new DualSlice(failing.run, passing.run, alignment, values)
        .way().stream().map(failing.names::get).toList();
  }

  @Test
  void anEarlierDifferenceOnWhichTheFailureDoesNotDependIsPassedOver() {
    assertThat(
            way(Run.of("log=1", "a=1", "b=5<1", "c=6<2"), Run.of("log=2", "a=1", "b=4<1", "c=5<2")))
        .containsExactly("b", "c");
  }

  @Test
  void whatTheFailingRunLeftUndoneIsFoundThroughThePassingOne() {
    assertThat(
            way(
                Run.of("flag=0", "size=2", "c=2<1"),
                Run.of("flag=1", "clear=0<0", "size=1<1", "c=1<2")))
        .containsExactly("flag", "size", "c");
  }

  @Test
  void whatDiffersOnlyByChanceIsNoReason() {
    assertThat(way(Run.of("clock=1", "stamp=1<0"), Run.of("clock=2", "stamp=2<0"))).isEmpty();
  }

  @Test
  void nodesThatOnlyOneRunHasLeaveTheOthersPaired() {
    Random random = new Random(31);
    for (int round = 0; round < 200; round++) {
      List<String> shared = IntStream.range(0, 20).mapToObj(i -> "n" + i + "=0").toList();
      Run[] runs = new Run[2];
      for (int side = 0; side < 2; side++) {
        List<String> nodes = new ArrayList<>(shared);
        for (int extra = random.nextInt(6); extra > 0; extra--) {
          nodes.add(random.nextInt(nodes.size()), "only" + side + "=0");
        }
        runs[side] = Run.of(nodes.toArray(String[]::new));
      }
      Alignment alignment =
          new Alignment(runs[0].run, runs[0].names::get, runs[1].run, runs[1].names::get);
      for (int i = 0; i < shared.size(); i++) {
        assertThat(alignment.inPassing(runs[0].names.indexOf("n" + i)))
            .isEqualTo(runs[1].names.indexOf("n" + i));
      }
    }
  }
}
