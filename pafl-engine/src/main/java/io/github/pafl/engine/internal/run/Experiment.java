package io.github.pafl.engine.internal.run;

import java.util.List;

/**
 * Tests to run on a variant of the code.
 *
 * @param tests in the order in which to run them. Neighbours of one class run together, in their
 *     framework's order.
 * @param limit when a guarded test counts as hung, before the budget has ended
 */
public record Experiment(
    Variant variant, List<TestCase> tests, Observed observed, Budget budget, Limit limit) {
  /** What is kept of each test, beside its outcome. */
  public enum Observed {
    NOTHING,
    COVERAGE,
    TRACE
  }

  /** A step is the start of a method, the turn of a loop, or a branch. */
  public record Limit(long steps, long millis) {
    public static final Limit NONE = new Limit(Long.MAX_VALUE, Long.MAX_VALUE);
  }

  public Experiment {
    if (observed == Observed.COVERAGE && !variant.equals(Variant.UNCHANGED)) {
      throw new IllegalArgumentException("Only the build's own code has coverage.");
    }
  }

  public Experiment(Variant variant, List<TestCase> tests, Observed observed, Budget budget) {
    this(variant, tests, observed, budget, Limit.NONE);
  }
}
