package io.github.pafl.engine.internal.method.coverage;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.internal.method.spectrum.Counts;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import io.github.pafl.engine.internal.method.spectrum.Tally;

/** Classic spectrum-based scoring: one formula over the counts of each block. */
public final class Plain {
  private Plain() {}

  public static Scores scores(CoverageMatrix matrix, Formula formula) {
    return new Scores(apply(formula, matrix.byTest(), matrix.blockCount()));
  }

  static double[] apply(Formula formula, Tally tally, int blockCount) {
    double[] scores = new double[blockCount];
    for (int block = 0; block < blockCount; block++) {
      Counts c = tally.counts(block);
      scores[block] = formula.score(c.ef(), c.ep(), c.nf(), c.np());
    }
    return scores;
  }
}
