package io.github.pafl.agent.internal.journal;

/**
 * How a test ended, in the build or in an experiment. Recordings store the ordinal, so new
 * constants go last.
 */
public enum Outcome {
  PASSED,
  /** In an experiment: just as it had in the build. */
  FAILED,
  /** Disabled, or stopped by an assumption. */
  SKIPPED,
  /** Failed, then passed on a retry. */
  FLAKY,
  /** Still running when its JVM ended. */
  INTERRUPTED,
  /** Passed in an earlier run, on code and settings that have not changed since. */
  REUSED,
  /** A further entry for a test that has failed: JUnit 4 reports each of its exceptions. */
  FAILED_AGAIN,
  /** An experiment exited, exhausted the memory or the stack, or threw what the build did not. */
  CRASHED,
  /** An experiment passed its limit of time or of steps. */
  HUNG,
  /** The guard stopped an experiment. */
  BLOCKED,
  /** An experiment failed where the build did, but with another message. */
  OTHER_VALUE,
  /** An experiment failed at another assertion, or passed only by skipping some. */
  OTHER_CHECK,
  /** There was no time left to run it. */
  NOT_RUN;

  /** The heading under which Surefire's XML has it. */
  public Outcome asReported() {
    return this == FAILED_AGAIN ? FAILED : this;
  }
}
