package io.github.pafl.engine.internal.evidence;

/** A score for each block, and a second value that orders blocks of equal score. */
public final class Scores {
  private final double[] scores;
  private final double[] tieBreaks;

  public Scores(double[] scores, double[] tieBreaks) {
    this.scores = scores;
    this.tieBreaks = tieBreaks;
  }

  public Scores(double[] scores) {
    this(scores, new double[scores.length]);
  }

  public double score(int block) {
    return scores[block];
  }

  public double tieBreak(int block) {
    return tieBreaks[block];
  }

  /** Other scores under the same tie-break. */
  public Scores withScores(double[] replacement) {
    return new Scores(replacement, tieBreaks);
  }
}
