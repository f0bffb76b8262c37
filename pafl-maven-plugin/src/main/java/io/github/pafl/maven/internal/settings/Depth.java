package io.github.pafl.maven.internal.settings;

/** How far PAFL looks into a failure. */
public enum Depth {
  /** After a failure, tests that could not be recorded in place run again. */
  TRACE,
  /** Nothing runs again. */
  COVERAGE
}
