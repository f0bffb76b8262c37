package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;

/**
 * The user's choices that shape a ranking.
 *
 * @param prior the chance that any one block is faulty
 * @param cleansingThreshold a marker is run by less than this share of the passing tests
 */
public record RankingOptions(
    Technique technique,
    Formula formula,
    Formula extentFormula,
    double prior,
    double cleansingThreshold) {
  public static final double DEFAULT_PRIOR = 0.01;
  public static final double DEFAULT_CLEANSING_THRESHOLD = 0.5;

  public RankingOptions(Technique technique, Formula formula, Formula extentFormula) {
    this(technique, formula, extentFormula, DEFAULT_PRIOR, DEFAULT_CLEANSING_THRESHOLD);
  }
}
