package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.StackTrace;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import java.util.List;

/**
 * A test that may run again.
 *
 * @param index in its execution
 * @param id to run it by
 * @param messages of its exception and the causes, as far as they are known
 * @param key in a selection
 */
record Candidate(int index, TestResult result, TestId id, List<String> messages, String key) {
  int fork() {
    return result.position().fork();
  }

  String method() {
    return id.method();
  }

  String testClass() {
    return id.testClass();
  }

  boolean failed() {
    return result.verdict() == Verdict.FAILED;
  }

  /** Whether a run ended as this test did: with the same verdict, and any failure the same. */
  boolean isReproducedBy(TestRun run) {
    return run.verdict().asReported() == result.verdict()
        && (!failed() || isReproducedBy(run.thrown()));
  }

  /**
   * Whether it is this test's exception, from the same line of the test and with the same values.
   */
  boolean isReproducedBy(Thrown thrown) {
    return hasSamePlace(thrown.trace) && Messages.agree(messages, thrown.messages);
  }

  /** Whether a stack trace has this test's exception, from the same line of the test. */
  boolean hasSamePlace(String trace) {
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
    return !before.matches("[\\w$]+(\\.[\\w$]+)+")
        || before.equals(Throwable.class.getName())
        || before.equals(typeOf(trace));
  }

  private static String typeOf(String trace) {
    return trace.split("[:\\n]", 2)[0].strip();
  }
}
