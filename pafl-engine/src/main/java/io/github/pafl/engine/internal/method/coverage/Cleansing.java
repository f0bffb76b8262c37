package io.github.pafl.engine.internal.method.coverage;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.internal.method.spectrum.Counts;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Scores;

/**
 * Drops the tests that seem to have passed by coincidence (after Masri and Assi, 2010): those that
 * run a marker, which is a block that every failing test runs, and some but few passing ones.
 */
public final class Cleansing {
  private Cleansing() {}

  /**
   * Scores the blocks over the tests that remain.
   *
   * @param threshold a marker is run by less than this share of the passing tests
   */
  public static Scores scores(CoverageMatrix matrix, Formula formula, double threshold) {
    IndexSet.Builder found = new IndexSet.Builder();
    for (int block : matrix.blocksOfFailingTests().toArray()) {
      Counts c = matrix.byTest().counts(block);
      if (c.nf() == 0 && c.ep() > 0 && c.ep() / c.passing() < threshold) {
        found.add(block);
      }
    }
    IndexSet markers = found.build();
    CoverageMatrix.Builder cleansed = new CoverageMatrix.Builder();
    for (DistinctVector vector : matrix.vectors()) {
      int passing = vector.blocks().intersects(markers) ? 0 : vector.passingTests();
      cleansed.add(new DistinctVector(vector.blocks(), vector.failingTests(), passing));
    }
    return Plain.scores(cleansed.build(matrix.blockCount()), formula);
  }
}
