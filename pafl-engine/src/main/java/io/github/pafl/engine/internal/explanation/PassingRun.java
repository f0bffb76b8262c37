package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.trace.AlignedRuns;
import io.github.pafl.engine.internal.recording.trace.FrameIndex;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The run of a failing test that passed in an experiment, beside the failing one.
 *
 * @param firstDifference the node of the failing run at which the two part
 */
record PassingRun(AlignedRuns runs, int firstDifference) {
  /** Empty if none was compared with the test's latest trace, or if its own trace is gone. */
  static Optional<PassingRun> of(
      TestResult test, LoadedTrace trace, FailingRun run, FrameIndex lines) {
    List<Finding> findings = test.failure().findings();
    for (int i = findings.size() - 1; i >= 0 && !(findings.get(i) instanceof Finding.Traced); i--) {
      if (findings.get(i) instanceof Finding.Passing passing) {
        try {
          LoadedTrace other = LoadedTrace.read(passing.trace(), lines);
          return Optional.of(
              new PassingRun(
                  new AlignedRuns(trace, run, other, other.run(passing.trace().index())),
                  passing.firstDifference()));
        } catch (IOException | OutOfMemoryError e) {
          // The failing run is whole without it.
          return Optional.empty();
        }
      }
    }
    return Optional.empty();
  }
}
