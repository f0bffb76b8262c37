package io.github.pafl.engine.internal.recording.execution;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.code.ClassPath;
import io.github.pafl.engine.internal.recording.code.Flows;
import java.util.Arrays;
import java.util.List;

/** The control flow of the methods that failing tests ran, read again only when those change. */
final class FailureFlows {
  private final ClassPath classes;
  private IndexSet known = IndexSet.EMPTY;
  private List<MethodFlow> flows = List.of();

  FailureFlows(ClassPath classes) {
    this.classes = classes;
  }

  List<MethodFlow> of(List<TestResult> results, List<CodeLine> lines) {
    IndexSet.Builder union = new IndexSet.Builder();
    for (TestResult result : results) {
      if (result.coverage() != null
          && (result.verdict() == Outcome.FAILED || result.verdict() == Outcome.INTERRUPTED)) {
        union.addAll(result.coverage().lines());
      }
    }
    IndexSet ran = union.build();
    if (!ran.equals(known)) {
      known = ran;
      flows = Flows.of(Arrays.stream(ran.toArray()).mapToObj(lines::get).toList(), classes);
    }
    return flows;
  }
}
