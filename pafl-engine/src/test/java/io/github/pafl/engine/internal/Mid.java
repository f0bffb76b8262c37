package io.github.pafl.engine.internal;

import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;

/** Figure 1 of the PAFL paper: nine tests of mid(x, y, z), whose block 10 is faulty. */
public final class Mid {
  private Mid() {}

  public static CoverageMatrix matrix() {
    return new CoverageMatrix.Builder()
        .add(IndexSet.of(1, 2, 3, 10), true)
        .add(IndexSet.of(1, 2, 4, 10), true)
        .add(IndexSet.of(1, 2, 4, 10), false)
        .add(IndexSet.of(1, 6, 8, 10), true)
        .add(IndexSet.of(1, 6, 8, 10), false)
        .add(IndexSet.of(1, 6, 8, 10), false)
        .add(IndexSet.of(1, 6, 8, 10), false)
        .add(IndexSet.of(1, 2, 4, 5, 10), false)
        .add(IndexSet.of(1, 6, 8, 9, 10), false)
        .build(11);
  }
}
