package io.github.pafl.maven.internal.collect;

import io.github.pafl.engine.internal.flow.MethodFlow;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.structure.ClassPath;
import io.github.pafl.maven.internal.structure.Flows;
import java.util.Arrays;
import java.util.List;

/** The control flow of the methods that failing tests ran, read again only when those change. */
final class FailureFlows {
  private final ClassPath classes;
  private BlockSet known = BlockSet.EMPTY;
  private List<MethodFlow> flows = List.of();

  FailureFlows(ClassPath classes) {
    this.classes = classes;
  }

  List<MethodFlow> of(List<TestResult> results, List<CodeLine> lines) {
    BlockSet.Builder union = new BlockSet.Builder();
    for (TestResult result : results) {
      if (result.coverage() != null
          && (result.verdict() == Verdict.FAILED || result.verdict() == Verdict.INTERRUPTED)) {
        union.addAll(result.coverage().lines());
      }
    }
    BlockSet ran = union.build();
    if (!ran.equals(known)) {
      known = ran;
      flows = Flows.of(Arrays.stream(ran.toArray()).mapToObj(lines::get).toList(), classes);
    }
    return flows;
  }
}
