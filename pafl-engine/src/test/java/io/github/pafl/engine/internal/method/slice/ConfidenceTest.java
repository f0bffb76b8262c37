package io.github.pafl.engine.internal.method.slice;

import static io.github.pafl.agent.internal.journal.Site.Mapping.MANY_TO_ONE;
import static io.github.pafl.agent.internal.journal.Site.Mapping.ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples of Zhang, Gupta and Gupta (2006), and cases worked out by hand. */
class ConfidenceTest {
  private final Graphs graph = new Graphs();

  @Test
  void aValueThatACorrectOutputDoesNotPinStays() {
    int a = graph.add("A", ONE_TO_ONE, 1);
    graph.check(graph.add("B", MANY_TO_ONE, 1, a), true);
    Slice slice = graph.failAt(graph.add("C", ONE_TO_ONE, 3, a)).slice();
    assertThat(slice.pruned())
        .map(Slice.Line::block)
        .containsExactly(graph.block("C"), graph.block("A"));
  }

  @Test
  void aOneToOneChainToACorrectOutputPrunes() {
    int a = graph.add("A", ONE_TO_ONE, 1);
    graph.check(graph.add("B", ONE_TO_ONE, 2, a), true);
    Slice slice = graph.failAt(graph.add("C", ONE_TO_ONE, 3, a)).slice();
    assertThat(slice.lines()).containsOnlyKeys(graph.block("A"), graph.block("C"));
    assertThat(slice.pruned()).map(Slice.Line::block).containsExactly(graph.block("C"));
  }

  /** Alt(X) = {10} and Alt(Y) = {0, 1} give Alt(T) = {9} ∩ {1, 3, 9}. */
  @Test
  void theAltsOfTwoUsesIntersect() {
    assertThat(confidenceOfT(true)).isEqualTo(1);
  }

  @Test
  void oneUseAloneLeavesThreeOfFiveValues() {
    assertThat(confidenceOfT(false)).isCloseTo(1 - Math.log(3) / Math.log(5), within(1e-6));
  }

  @Test
  void aBranchIsRightIfWhatItGuardsIs() {
    int branch = graph.add("P", MANY_TO_ONE, 1);
    int right = graph.add("B", ONE_TO_ONE, 2);
    int wrong = graph.add("C", ONE_TO_ONE, 3);
    graph.control(right, branch);
    graph.control(wrong, branch);
    graph.check(right, true);
    assertThat(graph.failAt(wrong).slice().lines().get(graph.block("P")).isPruned()).isTrue();
  }

  @Test
  void aValueThatTheUserCallsCorrectPrunesWhatOnlyItDependsOn() {
    int a = graph.add("A", MANY_TO_ONE, 1);
    int b = graph.add("B", MANY_TO_ONE, 2, a);
    int other = graph.add("D", MANY_TO_ONE, 5);
    BitSet judged = new BitSet();
    judged.set(b);
    Slice slice = graph.failAt(graph.add("C", ONE_TO_ONE, 7, b, other)).slice(Map.of(), judged);
    assertThat(slice.pruned())
        .map(Slice.Line::block)
        .containsExactly(graph.block("C"), graph.block("D"));
  }

  private double confidenceOfT(boolean withX) {
    for (int[] pair : new int[][] {{6, 5}, {9, 8}}) {
      graph.add("X", MANY_TO_ONE, pair[0], graph.add("T", MANY_TO_ONE, pair[1]));
    }
    for (int[] pair : new int[][] {{0, 3}, {1, 1}, {2, 5}, {2, 8}}) {
      graph.add(
          "Z",
          MANY_TO_ONE,
          pair[0] / 2,
          graph.add("Y", MANY_TO_ONE, pair[0], graph.add("T", MANY_TO_ONE, pair[1])));
    }
    int t = graph.add("T", MANY_TO_ONE, 9);
    graph.check(graph.add("Z", MANY_TO_ONE, 0, graph.add("Y", MANY_TO_ONE, 0, t)), true);
    if (withX) {
      graph.check(graph.add("X", MANY_TO_ONE, 10, t), true);
    }
    DependenceGraph built = graph.build();
    return new Confidence(built, 0, built.size() - 1, new BitSet(), Map.of()).of(t);
  }
}
