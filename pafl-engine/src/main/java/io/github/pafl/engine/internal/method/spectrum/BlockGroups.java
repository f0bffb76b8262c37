package io.github.pafl.engine.internal.method.spectrum;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Groups the blocks that exactly the same tests ran, which no analysis of coverage tells apart. */
public final class BlockGroups {
  private record Signature(long high, long low) {}

  private BlockGroups() {}

  /** The groups among the blocks that a failing test ran, in the order of their first blocks. */
  public static List<List<Integer>> ofFailingTests(CoverageMatrix matrix) {
    // A column's signature is the sum of its rows' random numbers. That saves transposing the
    // matrix, and two different columns share one with a chance of one in 2^128.
    long[] signatures = new long[2 * matrix.blockCount()];
    SplittableRandom random = new SplittableRandom(1);
    for (DistinctVector vector : matrix.vectors()) {
      long high = random.nextLong();
      long low = random.nextLong();
      vector
          .blocks()
          .forEach(
              block -> {
                signatures[2 * block] += high;
                signatures[2 * block + 1] += low;
              });
    }
    Map<Signature, List<Integer>> groups = new LinkedHashMap<>();
    for (int block : matrix.blocksOfFailingTests().toArray()) {
      Signature signature = new Signature(signatures[2 * block], signatures[2 * block + 1]);
      groups.computeIfAbsent(signature, s -> new ArrayList<>()).add(block);
    }
    return groups.values().stream().map(List::copyOf).toList();
  }
}
