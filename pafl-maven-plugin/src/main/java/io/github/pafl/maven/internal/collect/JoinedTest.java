package io.github.pafl.maven.internal.collect;

import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.TestResult;
import org.jspecify.annotations.Nullable;

/** A test's result, with the run in which the agent saw it, if it did. */
public record JoinedTest(TestResult result, @Nullable TestRun run) {
  boolean ranInParallel() {
    return run != null && run.mixed();
  }
}
