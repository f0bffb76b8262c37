package io.github.pafl.engine.internal.coverage;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.internal.evidence.Scores;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.spectrum.DistinctVector;
import io.github.pafl.engine.internal.spectrum.Tally;

/**
 * Path-aware scoring (Zhao, Zhang, Wang and Yin, 2013). Tests that take the same path count once,
 * so that many alike tests cannot outvote a rare one.
 */
public final class Pafl {
  private Pafl() {}

  public static Scores scores(CoverageMatrix matrix, Formula formula, Formula extentFormula) {
    double[] meanExtent = new double[matrix.blockCount()];
    for (DistinctVector vector : matrix.vectors()) {
      if (vector.failed()) {
        double extent = failingExtent(matrix, vector, extentFormula);
        vector.blocks().forEach(b -> meanExtent[b] += extent / matrix.byVector().counts(b).ef());
      }
    }
    return new Scores(Plain.apply(formula, matrix.byVector(), matrix.blockCount()), meanExtent);
  }

  /** How strongly having exactly this vector goes with failing. */
  public static double failingExtent(
      CoverageMatrix matrix, DistinctVector vector, Formula formula) {
    Tally all = matrix.byTest();
    return formula.score(
        vector.failingTests(),
        vector.passingTests(),
        all.failingRuns() - vector.failingTests(),
        all.passingRuns() - vector.passingTests());
  }
}
