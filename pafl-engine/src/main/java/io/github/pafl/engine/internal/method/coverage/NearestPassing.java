package io.github.pafl.engine.internal.method.coverage;

import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** Finds the passing run that is most like a failing one. Where they differ is a place to look. */
public final class NearestPassing {
  private NearestPassing() {}

  /**
   * The vector with passing tests that differs from the given one in the fewest blocks. One that
   * shares no block with it is not near, however small.
   */
  public static Optional<IndexSet> to(IndexSet failing, CoverageMatrix matrix) {
    IndexSet nearest = null;
    int least = Integer.MAX_VALUE;
    for (DistinctVector vector : matrix.vectors()) {
      IndexSet blocks = vector.blocks();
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

  /**
   * The passing vectors with the greatest Jaccard similarity to the given one, the nearest first.
   */
  public static List<IndexSet> mostSimilar(IndexSet failing, CoverageMatrix matrix, int count) {
    record Near(IndexSet blocks, double similarity) {}
    // The hash settles ties whatever the order of the tests.
    Comparator<Near> order =
        Comparator.comparingDouble(Near::similarity)
            .thenComparingInt(near -> near.blocks.hashCode());
    PriorityQueue<Near> best = new PriorityQueue<>(order);
    for (DistinctVector vector : matrix.vectors()) {
      IndexSet blocks = vector.blocks();
      double most =
          (double) Math.min(blocks.size(), failing.size())
              / Math.max(blocks.size(), failing.size());
      if (vector.passingTests() > 0 && (best.size() < count || most >= best.element().similarity)) {
        double shared = blocks.sizeOfIntersection(failing);
        if (shared > 0) {
          best.add(new Near(blocks, shared / (blocks.size() + failing.size() - shared)));
        }
        if (best.size() > count) {
          best.remove();
        }
      }
    }
    return best.stream().sorted(order.reversed()).map(Near::blocks).toList();
  }
}
