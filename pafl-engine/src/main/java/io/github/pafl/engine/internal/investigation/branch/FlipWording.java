package io.github.pafl.engine.internal.investigation.branch;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.experiment.Flip;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.recording.SourceLine;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what forcing a branch did, as in "mark > 50 at Grades.java:7 been true". */
final class FlipWording {
  private FlipWording() {}

  static String describe(Flip flip, LoadedTrace trace, FailingRun run, boolean withValues) {
    Site site = trace.site(flip.node());
    DependenceGraph graph = trace.graph();
    String where = " at " + SourceLine.of(site).shortName();
    boolean named = !site.label.isEmpty() && !site.label.equals("...");
    String what =
        site.type == 'Z' ? (named ? site.label : "the condition") + where : "the switch" + where;
    String way =
        site.type != 'Z'
            ? " gone to line " + flip.line()
            : flip.always() ? " gone the other way" : " been " + (graph.value(flip.node()) == 0);
    if (flip.always()) {
      return what + way + " every time";
    }
    int[] executions =
        IntStream.range(run.first(), run.criterion())
            .filter(node -> graph.statementIndex(node) == graph.statementIndex(flip.node()))
            .toArray();
    String turn =
        executions.length == 1
            ? ""
            : " on its "
                + ordinal(Arrays.binarySearch(executions, flip.node()) + 1)
                + " evaluation of "
                + executions.length;
    List<String> values =
        withValues && named
            ? valuesIn(site.label, flip.node(), trace).distinct().toList()
            : List.of();
    return what
        + way
        + turn
        + (values.isEmpty() ? "" : " (with " + String.join(" and ", values) + ")");
  }

  /** Looks through what the compiler adds: the sign of a comparison, and an enum's number. */
  private static Stream<String> valuesIn(String condition, int node, LoadedTrace trace) {
    return operandsOf(node, trace)
        .flatMap(
            operand -> {
              Site site = trace.site(operand);
              boolean sign =
                  site.role == Site.Role.VALUE && site.label.isEmpty() && site.type == 'I';
              if (sign || site.label.endsWith(".ordinal()")) {
                return valuesIn(condition, operand, trace)
                    .filter(value -> sign || value.matches(".+ = [^ ]+"));
              } else if (site.type == 'Z'
                  || trace.text(operand).isEmpty()
                  || site.label.contains("$SwitchMap$")) {
                return Stream.of();
              }
              boolean named = !site.label.isEmpty() && condition.contains(site.label);
              return Stream.of((named ? site.label + " = " : "") + trace.text(operand));
            });
  }

  private static Stream<Integer> operandsOf(int node, LoadedTrace trace) {
    return IntStream.range(0, trace.graph().operandCount(node))
        .map(position -> trace.graph().operand(node, position))
        .filter(operand -> operand >= 0)
        .boxed();
  }

  private static String ordinal(int number) {
    int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
  }
}
