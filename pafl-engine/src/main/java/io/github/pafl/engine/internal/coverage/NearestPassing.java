package io.github.pafl.engine.internal.coverage;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.spectrum.DistinctVector;
import java.util.Optional;

/** Finds the passing run that is most like a failing one. Where they differ is a place to look. */
public final class NearestPassing {
  private NearestPassing() {}

  /**
   * The vector with passing tests that differs from the given one in the fewest blocks. One that
   * shares no block with it is not near, however small.
   */
  public static Optional<BlockSet> to(BlockSet failing, CoverageMatrix matrix) {
    BlockSet nearest = null;
    int least = Integer.MAX_VALUE;
    for (DistinctVector vector : matrix.vectors()) {
      BlockSet blocks = vector.blocks();
      if (vector.passingTests() > 0 && Math.abs(blocks.size() - failing.size()) < least) {
        int shared = blocks.sizeOfIntersection(failing);
        int distance = blocks.size() + failing.size() - 2 * shared;
        if (shared > 0 && distance < least) {
          nearest = blocks;
          least = distance;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }
}
