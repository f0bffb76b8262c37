package io.github.pafl.agent.internal.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The flags that instrumented code sets.
 *
 * <p>All classes share one constant array, so a probe compiles to a single store, and a class needs
 * no field, method or local variable of ours that reflection or an error message could reveal.
 */
public final class Probes {
  public static final int CAPACITY = 1 << 21;

  @SuppressWarnings("MutablePublicArray") // Instrumented code writes to it.
  public static final byte[] HITS = new byte[CAPACITY];

  private static final ByteBuffer WORDS = ByteBuffer.wrap(HITS).order(ByteOrder.nativeOrder());

  private static final int STRIDE = 4 * Long.BYTES;

  private Probes() {}

  /** Returns the probes below the limit that are set, and clears them. */
  static int[] harvest(int limit) {
    int[] found = new int[64];
    int count = 0;
    for (int start = 0; start < limit; start += STRIDE) {
      if (isClear(start)) {
        continue;
      }
      if (count + STRIDE > found.length) {
        found = Arrays.copyOf(found, found.length * 2);
      }
      for (int probe = start; probe < start + STRIDE; probe++) {
        // One byte at a time: clearing the word could lose another thread's hit.
        if (HITS[probe] != 0) {
          HITS[probe] = 0;
          found[count++] = probe;
        }
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** Nearly all are, so this is what each test pays for each line that has been loaded. */
  private static boolean isClear(int start) {
    return (WORDS.getLong(start)
            | WORDS.getLong(start + 8)
            | WORDS.getLong(start + 16)
            | WORDS.getLong(start + 24))
        == 0;
  }
}
