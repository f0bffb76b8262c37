package io.github.pafl.engine;

/**
 * A measure of suspiciousness over four counts: the failing and passing runs that executed a block
 * ({@code ef}, {@code ep}) and those that did not ({@code nf}, {@code np}).
 *
 * <p>No score is NaN: 0/0 is 0, and any other division by zero is infinite. A difference of
 * fractions is written over one denominator, so that rounding cannot separate equal scores.
 */
@SuppressWarnings("ImmutableEnumChecker") // The definitions are stateless lambdas.
public enum Formula {
  OCHIAI((ef, ep, nf, np) -> ratio(ef, sqrt((ef + nf) * (ef + ep)))),
  JACCARD((ef, ep, nf, np) -> ratio(ef, ef + nf + ep)),
  TARANTULA((ef, ep, nf, np) -> ratio(ratio(ef, ef + nf), ratio(ef, ef + nf) + ratio(ep, ep + np))),
  SBI((ef, ep, nf, np) -> ratio(ef, ef + ep)),
  AMPLE(
      (ef, ep, nf, np) -> {
        double failing = Math.max(ef + nf, 1);
        double passing = Math.max(ep + np, 1);
        return Math.abs(ef * passing - ep * failing) / (failing * passing);
      }),
  ANDERBERG((ef, ep, nf, np) -> ratio(ef, ef + 2 * (nf + ep))),
  ARITHMETIC_MEAN(
      (ef, ep, nf, np) ->
          ratio(2 * (ef * np - nf * ep), (ef + ep) * (np + nf) + (ef + nf) * (ep + np))),
  /** 1 − ep/(ep + ef), and 0 for a block that nothing ran. */
  BARINEL((ef, ep, nf, np) -> ratio(ef, ef + ep)),
  COHEN(
      (ef, ep, nf, np) ->
          ratio(2 * (ef * np - nf * ep), (ef + ep) * (np + ep) + (ef + nf) * (nf + np))),
  DICE((ef, ep, nf, np) -> ratio(2 * ef, ef + nf + ep)),
  /** With the usual exponent of 2. */
  DSTAR((ef, ep, nf, np) -> ratio(ef * ef, nf + ep)),
  EUCLID((ef, ep, nf, np) -> sqrt(ef + np)),
  FLEISS(
      (ef, ep, nf, np) ->
          ratio(
              4 * (ef * np - nf * ep) - (nf - ep) * (nf - ep),
              (2 * ef + nf + ep) + (2 * np + nf + ep))),
  GEOMETRIC_MEAN(
      (ef, ep, nf, np) ->
          ratio(ef * np - nf * ep, sqrt((ef + ep) * (np + nf) * (ef + nf) * (ep + np)))),
  GOODMAN((ef, ep, nf, np) -> ratio(2 * ef - nf - ep, 2 * ef + nf + ep)),
  HAMANN((ef, ep, nf, np) -> ratio(ef + np - nf - ep, ef + nf + ep + np)),
  HAMMING((ef, ep, nf, np) -> ef + np),
  HARMONIC_MEAN(
      (ef, ep, nf, np) ->
          ratio(
              (ef * np - nf * ep) * ((ef + ep) * (np + nf) + (ef + nf) * (ep + np)),
              (ef + ep) * (np + nf) * (ef + nf) * (ep + np))),
  KULCZYNSKI1((ef, ep, nf, np) -> ratio(ef, nf + ep)),
  KULCZYNSKI2((ef, ep, nf, np) -> (ratio(ef, ef + nf) + ratio(ef, ef + ep)) / 2),
  M1((ef, ep, nf, np) -> ratio(ef + np, nf + ep)),
  M2((ef, ep, nf, np) -> ratio(ef, ef + np + 2 * (nf + ep))),
  OCHIAI2((ef, ep, nf, np) -> ratio(ef * np, sqrt((ef + ep) * (np + nf) * (ef + nf) * (ep + np)))),
  /** ef − ep/(ep + np + 1). */
  OP2((ef, ep, nf, np) -> (ef * (ep + np + 1) - ep) / (ep + np + 1)),
  OVERLAP((ef, ep, nf, np) -> ratio(ef, Math.min(ef, Math.min(nf, ep)))),
  ROGERS_TANIMOTO((ef, ep, nf, np) -> ratio(ef + np, ef + np + 2 * (nf + ep))),
  ROGOT1((ef, ep, nf, np) -> (ratio(ef, 2 * ef + nf + ep) + ratio(np, 2 * np + nf + ep)) / 2),
  ROGOT2(
      (ef, ep, nf, np) ->
          (ratio(ef, ef + ep) + ratio(ef, ef + nf) + ratio(np, np + ep) + ratio(np, np + nf)) / 4),
  RUSSELL_RAO((ef, ep, nf, np) -> ratio(ef, ef + nf + ep + np)),
  SCOTT(
      (ef, ep, nf, np) ->
          ratio(
              4 * (ef * np - nf * ep) - (nf - ep) * (nf - ep),
              (2 * ef + nf + ep) * (2 * np + nf + ep))),
  SIMPLE_MATCHING((ef, ep, nf, np) -> ratio(ef + np, ef + nf + ep + np)),
  SOKAL((ef, ep, nf, np) -> ratio(2 * (ef + np), 2 * (ef + np) + nf + ep)),
  SORENSEN_DICE((ef, ep, nf, np) -> ratio(2 * ef, 2 * ef + nf + ep)),
  WONG1((ef, ep, nf, np) -> ef),
  WONG2((ef, ep, nf, np) -> ef - ep),
  /** Each passing run takes off 1 up to the second, 0.1 up to the tenth, and then 0.001. */
  WONG3(
      (ef, ep, nf, np) -> {
        double thousandths =
            ep <= 2 ? 1000 * ep : ep <= 10 ? 2000 + 100 * (ep - 2) : 2800 + (ep - 10);
        return (1000 * ef - thousandths) / 1000;
      }),
  ZOLTAR((ef, ep, nf, np) -> ratio(ef, ef + nf + ep + ratio(10_000 * nf * ep, ef)));

  private interface Definition {
    double apply(double ef, double ep, double nf, double np);
  }

  private final Definition definition;

  Formula(Definition definition) {
    this.definition = definition;
  }

  /** The score for the given counts. Higher is more suspicious. */
  public double score(double ef, double ep, double nf, double np) {
    return definition.apply(ef, ep, nf, np);
  }

  private static double ratio(double numerator, double denominator) {
    return numerator == 0 ? 0 : numerator / denominator;
  }

  private static double sqrt(double value) {
    return Math.sqrt(value);
  }
}
