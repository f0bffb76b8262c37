package io.github.pafl.engine.internal.ranking;

/**
 * Turns a line's share of all the odds into the chance that it is at fault: a straight line between
 * the logarithms of both as odds.
 */
public record Calibration(double slope, double offset) {
  /** As docs/reference/evidence.md fits it. */
  public static final Calibration FITTED = new Calibration(0.74, -0.34);

  /** Even an experiment can mislead. */
  private static final double SUREST = 0.99;

  public double probabilityOf(double share) {
    return share <= 0 ? 0 : Math.min(SUREST, 1 / (1 + Math.exp(-offset - slope * logOdds(share))));
  }

  public static double logOdds(double share) {
    return Math.log(share / (1 - share));
  }
}
