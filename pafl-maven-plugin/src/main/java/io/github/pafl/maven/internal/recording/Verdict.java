package io.github.pafl.maven.internal.recording;

/** How a test ended. The recording stores the ordinal, so new constants go last. */
public enum Verdict {
  PASSED,
  FAILED,
  /** Disabled, or stopped by an assumption. */
  SKIPPED,
  /** Failed, then passed on a retry. */
  FLAKY,
  /** Still running when its JVM ended. */
  INTERRUPTED,
  /** Passed in an earlier run, and used only classes that have not changed since. */
  REUSED,
  /** A further entry for a test that has failed: JUnit 4 reports each of its exceptions. */
  FAILED_AGAIN;

  /** The heading under which Surefire's XML has it. */
  public Verdict asReported() {
    return this == FAILED_AGAIN ? FAILED : this;
  }
}
