package io.github.pafl.engine.internal.method.coverage;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import io.github.pafl.engine.internal.method.spectrum.Tally;
import java.util.Comparator;

/**
 * Path-aware scoring (Zhao, Zhang, Wang and Yin, 2013). Tests that take the same path count once,
 * so that many alike tests cannot outvote a rare one.
 */
public final class Pafl {
  private record Extent(IndexSet blocks, double value) {}

  private Pafl() {}

  public static Scores scores(CoverageMatrix matrix, Formula formula, Formula extentFormula) {
    return new Scores(
        Plain.apply(formula, matrix.byVector(), matrix.blockCount()),
        meanExtents(matrix, extentFormula));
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

  private static double[] meanExtents(CoverageMatrix matrix, Formula formula) {
    double[] sums = new double[matrix.blockCount()];
    double[] magnitudes = new double[matrix.blockCount()];
    matrix.vectors().stream()
        .filter(DistinctVector::failed)
        .map(vector -> new Extent(vector.blocks(), failingExtent(matrix, vector, formula)))
        // Summed by size, so that the order of the tests cannot change the rounding.
        .sorted(Comparator.comparingDouble(Extent::value))
        .forEach(
            extent ->
                extent
                    .blocks()
                    .forEach(
                        block -> {
                          sums[block] += extent.value();
                          magnitudes[block] += Math.abs(extent.value());
                        }));
    for (int block = 0; block < sums.length; block++) {
      // Extents of both signs that cancel leave only rounding error, which must not break a tie.
      boolean cancelled =
          Double.isFinite(sums[block]) && Math.abs(sums[block]) <= 1e-13 * magnitudes[block];
      sums[block] = cancelled ? 0 : sums[block] / matrix.byVector().counts(block).ef();
    }
    return sums;
  }
}
