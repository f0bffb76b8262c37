package io.github.pafl.engine.internal.method.spectrum;

/** A coverage vector with the number of failing and passing tests that have exactly this one. */
public record DistinctVector(IndexSet blocks, int failingTests, int passingTests) {
  /** A vector is failed if any test that has it failed. */
  public boolean failed() {
    return failingTests > 0;
  }
}
