package io.github.pafl.engine.internal.method.spectrum;

/**
 * Counts how many sets each block is in, 64 blocks at a time.
 *
 * <p>Each word of a set has eight longs, whose 64 bytes count its 64 blocks. Adding a word then
 * takes eight additions and no branch, however many of its bits are set.
 */
final class BlockCounter {
  private static final long LOWEST_BITS = 0x0101010101010101L;
  private static final int BYTE_MAX = 0xFF;

  private final int[] counts;
  private final long[] lanes;

  /** For each word, the most that any of its bytes can hold by now. */
  private final int[] loads;

  /** Starts from a copy of the counts, one for each block. */
  BlockCounter(int[] start) {
    counts = start.clone();
    loads = new int[(counts.length + Long.SIZE - 1) / Long.SIZE];
    lanes = new long[loads.length * Byte.SIZE];
  }

  void add(IndexSet blocks, int times) {
    if (times > BYTE_MAX) {
      blocks.forEach(block -> counts[block] += times);
    } else if (times > 0) {
      blocks.forEachWord((position, word) -> add(position, word, times));
    }
  }

  int[] counts() {
    for (int position = 0; position < loads.length; position++) {
      empty(position);
    }
    return counts;
  }

  private void add(int position, long word, int times) {
    if (loads[position] + times > BYTE_MAX) {
      empty(position);
    }
    loads[position] += times;
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      lanes[position * Byte.SIZE + bit] += (word >>> bit & LOWEST_BITS) * times;
    }
  }

  private void empty(int position) {
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      long lane = lanes[position * Byte.SIZE + bit];
      lanes[position * Byte.SIZE + bit] = 0;
      for (int block = position * Long.SIZE + bit; lane != 0; block += Byte.SIZE) {
        counts[block] += (int) (lane & BYTE_MAX);
        lane >>>= Byte.SIZE;
      }
    }
    loads[position] = 0;
  }
}
