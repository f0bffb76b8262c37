package io.github.pafl.maven.internal.settings;

/** How far PAFL looks into a failure. */
public enum Depth {
  /** Nothing runs again. */
  COVERAGE
}
