package io.github.pafl.engine;

import io.github.pafl.engine.internal.spectrum.Counts;
import java.util.function.ToDoubleFunction;

/**
 * A measure of suspiciousness over four counts: the failing and passing runs that executed a block
 * ({@code ef}, {@code ep}) and those that did not ({@code nf}, {@code np}).
 *
 * <p>No score is NaN: 0/0 is 0, and any other division by zero is infinite.
 */
@SuppressWarnings("ImmutableEnumChecker") // The definitions are stateless lambdas.
public enum Formula {
  OCHIAI(c -> ratio(c.ef(), Math.sqrt(c.failing() * c.executed()))),
  JACCARD(c -> ratio(c.ef(), c.failing() + c.ep())),
  TARANTULA(
      c -> {
        double failing = ratio(c.ef(), c.failing());
        return ratio(failing, failing + ratio(c.ep(), c.passing()));
      }),
  SBI(c -> ratio(c.ef(), c.executed()));

  private final ToDoubleFunction<Counts> definition;

  Formula(ToDoubleFunction<Counts> definition) {
    this.definition = definition;
  }

  /** The score for the given counts. Higher is more suspicious. */
  public double score(double ef, double ep, double nf, double np) {
    return definition.applyAsDouble(new Counts(ef, ep, nf, np));
  }

  private static double ratio(double numerator, double denominator) {
    return numerator == 0 ? 0 : numerator / denominator;
  }
}
