package io.github.pafl.agent.internal.journal;

/** How one run of a test ended. */
public enum Outcome {
  PASSED,
  FAILED,
  SKIPPED
}
