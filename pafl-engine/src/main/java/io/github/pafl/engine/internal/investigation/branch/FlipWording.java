package io.github.pafl.engine.internal.investigation.branch;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.experiment.Flip;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.recording.SourceLine;
import io.github.pafl.engine.internal.recording.trace.FailureTrace;
import io.github.pafl.engine.internal.recording.trace.NodeWording;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Says what forcing a branch did, as in "mark > 50 at Grades.java:7 been true". */
final class FlipWording {
  private FlipWording() {}

  static String describe(Flip flip, FailureTrace trace, boolean withValues) {
    Site site = trace.trace().site(flip.node());
    NodeWording words = trace.wording(withValues);
    String where = " at " + SourceLine.of(site).shortName();
    String name = site.type == 'Z' ? words.name(flip.node()) : "";
    String what =
        site.type != 'Z'
            ? "the switch" + where + " gone to line " + flip.line()
            : (name.isEmpty() ? "the condition" : name)
                + where
                + (flip.always() || name.isEmpty()
                    ? " gone the other way"
                    : " been " + !words.holds(flip.node()));
    return flip.always()
        ? what + " every time"
        : what + turnOf(flip.node(), trace.run()) + words.operandsOf(flip.node());
  }

  private static String turnOf(int branch, FailingRun run) {
    DependenceGraph graph = run.graph();
    int[] executions =
        IntStream.range(run.first(), run.criterion())
            .filter(node -> graph.statementIndex(node) == graph.statementIndex(branch))
            .toArray();
    return executions.length == 1
        ? ""
        : " on the "
            + ordinal(Arrays.binarySearch(executions, branch) + 1)
            + " of the "
            + executions.length
            + " times that it ran";
  }

  private static String ordinal(int number) {
    int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
  }
}
