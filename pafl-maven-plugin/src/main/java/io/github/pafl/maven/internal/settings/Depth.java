package io.github.pafl.maven.internal.settings;

/** How far PAFL looks into a failure. */
public enum Depth {
  /** Failing tests run again under the tracer, as do tests that could not be recorded in place. */
  TRACE,
  /** Nothing runs again. */
  COVERAGE,
  /** After tracing, branches are forced and inputs changed. */
  PERTURB
}
