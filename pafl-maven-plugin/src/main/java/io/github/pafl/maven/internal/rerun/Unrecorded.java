package io.github.pafl.maven.internal.rerun;

import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;

/** A test that has no coverage, with its index in its execution and its key in a selection. */
record Unrecorded(int index, TestResult result, String key) {
  String method() {
    return result.id().method();
  }

  boolean failed() {
    return result.verdict() == Verdict.FAILED;
  }

  /** Whether a run ended as this test did: with the same verdict, and the same exception. */
  boolean isReproducedBy(TestRun run) {
    if (run.verdict().asReported() != result.verdict()) {
      return false;
    }
    String before = typeOf(result.failure().trace());
    // The XML has what the exception printed, which need not start with its class.
    return !before.matches("[\\w$]+(\\.[\\w$]+)+") || before.equals(typeOf(run.trace()));
  }

  private static String typeOf(String trace) {
    return trace.split("[:\\n]", 2)[0].strip();
  }
}
