package io.github.pafl.engine.internal.investigation.format1;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.ControlledInvestigation;
import io.github.pafl.engine.internal.investigation.branch.BranchFindings;
import io.github.pafl.engine.internal.investigation.input.InputFindings;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Format1Experiments;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.trace.FailureTrace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Format 1 stored what experiments had shown of a trace's nodes. This gives the findings that
 * follow.
 */
public final class Format1Migration {
  private Format1Migration() {}

  public static Recording of(Recording recording) {
    return recording.with(
        recording.tests().stream().map(test -> migrate(test, recording)).toList(),
        recording.warnings());
  }

  private static TestResult migrate(TestResult test, Recording recording) {
    StoredTrace stored = test.failure().findings().isEmpty() ? null : test.failure().traced();
    Format1Experiments old = stored == null ? null : stored.experiments();
    if (stored == null || old == null) {
      return test;
    }
    List<Finding> findings =
        new ArrayList<>(
            List.of(
                Finding.of(new StoredTrace(stored.file(), stored.checksum(), stored.index()))
                    .after(countsOf(old))));
    try {
      if (old.obstacle().isEmpty()) {
        FailureTrace trace = new FailureTrace(stored, recording);
        findings.add(
            old.input() == null
                ? InputFindings.missing(old.noInput())
                : InputFindings.of(old.input(), trace));
        TestResult withInput = test.with(test.failure().withFindings(List.copyOf(findings)));
        boolean anyTried = old.outcomes().values().stream().anyMatch(count -> count > 0);
        findings.addAll(
            new BranchFindings(withInput, trace)
                .of(old.critical(), old.potential(), old.untriedSingles() > 0, anyTried));
      } else {
        List<String> kinds =
            Stream.concat(BranchFindings.KINDS.stream(), Stream.of(InputFindings.KIND)).toList();
        findings.addAll(
            ControlledInvestigation.prevented(
                kinds,
                new Wording(old.obstacle(), old.obstacle().replaceFirst("(?s) \\(.*\\)", ""))));
      }
    } catch (IOException e) {
      // Slicing meets the same trace, and warns of it.
    }
    return test.with(test.failure().withFindings(findings));
  }

  private static Map<Outcome, Integer> countsOf(Format1Experiments old) {
    Map<Outcome, Integer> counts = new HashMap<>(old.outcomes());
    counts.merge(Outcome.NOT_RUN, (int) old.untriedSingles(), Integer::sum);
    return counts;
  }
}
