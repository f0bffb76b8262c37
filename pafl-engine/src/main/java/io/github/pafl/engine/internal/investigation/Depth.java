package io.github.pafl.engine.internal.investigation;

/** How far PAFL looks into a failure. Each depth includes those before it. */
public enum Depth {
  /** Nothing runs again. */
  COVERAGE,
  /** Failing tests run again under the tracer, as do tests that could not be recorded in place. */
  TRACE,
  /** After tracing, branches are forced and inputs changed. */
  PERTURB;

  public boolean includes(Depth other) {
    return compareTo(other) >= 0;
  }
}
