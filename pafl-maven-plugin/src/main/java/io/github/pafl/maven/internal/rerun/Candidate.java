package io.github.pafl.maven.internal.rerun;

import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.StackTrace;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import java.util.List;

/** A test that may run again, with its index in its execution and its key in a selection. */
record Candidate(int index, TestResult result, String key) {
  String method() {
    return result.id().method();
  }

  String testClass() {
    return result.id().testClass();
  }

  boolean failed() {
    return result.verdict() == Verdict.FAILED;
  }

  /** Whether a run ended as this test did: with the same verdict, and the same exception. */
  boolean isReproducedBy(TestRun run) {
    return run.verdict().asReported() == result.verdict() && threw(run.trace());
  }

  /** Whether a stack trace has this test's exception, from the same line of the test. */
  boolean isReproducedBy(String trace) {
    List<Integer> before = testLineOf(result.failure().trace());
    List<Integer> now = testLineOf(trace);
    boolean anywhere =
        before.isEmpty()
            || now.isEmpty()
            || typeOf(trace).matches(".*(StackOverflow|OutOfMemory|TimedOut|Timeout).*");
    return threw(trace) && (anywhere || before.equals(now));
  }

  private List<Integer> testLineOf(String trace) {
    return StackTrace.parse(trace).frames().stream()
        .filter(
            frame -> frame.method().equals(method()) && frame.className().startsWith(testClass()))
        .map(StackTrace.Frame::line)
        .limit(1)
        .toList();
  }

  private boolean threw(String trace) {
    String before = typeOf(result.failure().trace());
    // The XML has what the exception printed, which need not start with its class.
    return !before.matches("[\\w$]+(\\.[\\w$]+)+") || before.equals(typeOf(trace));
  }

  private static String typeOf(String trace) {
    return trace.split("[:\\n]", 2)[0].strip();
  }
}
