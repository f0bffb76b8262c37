package io.github.pafl.engine.internal.spectrum;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of block numbers, such as a test's coverage vector.
 *
 * <p>It is a bit set that keeps only its non-zero words. A test runs a few clusters of neighbouring
 * lines, so its size follows what it ran and not the size of the project.
 */
public final class BlockSet {
  public static final BlockSet EMPTY = new BlockSet(new int[0], new long[0]);

  /** A total order that does not depend on how the sets were made. */
  public static final Comparator<BlockSet> SMALLEST_FIRST =
      Comparator.comparingInt(BlockSet::size)
          .thenComparing((a, b) -> Arrays.compare(a.positions, b.positions))
          .thenComparing((a, b) -> Arrays.compare(a.words, b.words));

  /** Takes the 64 blocks that start at 64 times the position. */
  interface WordConsumer {
    void accept(int position, long word);
  }

  private final int[] positions;
  private final long[] words;
  private final int size;
  private final int hash;

  private BlockSet(int[] positions, long[] words) {
    this.positions = positions;
    this.words = words;
    this.hash = hash(positions, words);
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    this.size = count;
  }

  public static BlockSet of(int... blocks) {
    Builder builder = new Builder();
    for (int block : blocks) {
      builder.add(block);
    }
    return builder.build();
  }

  /** The blocks from 0 to {@code count - 1}. */
  public static BlockSet firstBlocks(int count) {
    return of(IntStream.range(0, count).toArray());
  }

  public boolean isEmpty() {
    return words.length == 0;
  }

  public int size() {
    return size;
  }

  /** One more than the highest block, or 0 for the empty set. */
  public int limit() {
    int last = words.length - 1;
    return last < 0 ? 0 : (positions[last] + 1) * 64 - Long.numberOfLeadingZeros(words[last]);
  }

  public boolean contains(int block) {
    int index = Arrays.binarySearch(positions, block >> 6);
    return index >= 0 && (words[index] & (1L << block)) != 0;
  }

  public boolean intersects(BlockSet other) {
    return sizeOfIntersection(other) > 0;
  }

  public int sizeOfIntersection(BlockSet other) {
    int count = 0;
    int j = 0;
    for (int i = 0; i < words.length; i++) {
      while (j < other.words.length && other.positions[j] < positions[i]) {
        j++;
      }
      if (j < other.words.length && other.positions[j] == positions[i]) {
        count += Long.bitCount(words[i] & other.words[j]);
      }
    }
    return count;
  }

  public BlockSet union(BlockSet other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    int[] mergedPositions = new int[words.length + other.words.length];
    long[] mergedWords = new long[mergedPositions.length];
    int count = 0;
    for (int i = 0, j = 0; i < words.length || j < other.words.length; count++) {
      int mine = i < words.length ? positions[i] : Integer.MAX_VALUE;
      int theirs = j < other.words.length ? other.positions[j] : Integer.MAX_VALUE;
      mergedPositions[count] = Math.min(mine, theirs);
      mergedWords[count] =
          (mine <= theirs ? words[i++] : 0) | (theirs <= mine ? other.words[j++] : 0);
    }
    return new BlockSet(Arrays.copyOf(mergedPositions, count), Arrays.copyOf(mergedWords, count));
  }

  /** Visits the blocks in ascending order. */
  public void forEach(IntConsumer action) {
    for (int i = 0; i < words.length; i++) {
      int base = positions[i] << 6;
      for (long word = words[i]; word != 0; word &= word - 1) {
        action.accept(base + Long.numberOfTrailingZeros(word));
      }
    }
  }

  void forEachWord(WordConsumer action) {
    for (int i = 0; i < words.length; i++) {
      action.accept(positions[i], words[i]);
    }
  }

  /** The blocks in ascending order. */
  public int[] toArray() {
    int[] blocks = new int[size()];
    int[] next = {0};
    forEach(block -> blocks[next[0]++] = block);
    return blocks;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BlockSet that
        && hash == that.hash
        && Arrays.equals(words, that.words)
        && Arrays.equals(positions, that.positions);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Arrays.toString(toArray());
  }

  // Arrays.hashCode folds a word's halves together, which makes many sparse sets collide.
  private static int hash(int[] positions, long[] words) {
    long hash = 0;
    for (int i = 0; i < words.length; i++) {
      hash = (hash + positions[i]) * 0x9E3779B97F4A7C15L + words[i];
      hash ^= hash >>> 31;
    }
    return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
  }

  /** Collects blocks in any order. Reuse one builder for many sets: building empties it. */
  public static final class Builder {
    private long[] dense = new long[4];
    private int[] touched = new int[4];
    private int touchedCount;

    /** Adds a block and tells whether it is new. */
    public boolean add(int block) {
      if (block < 0) {
        throw new IllegalArgumentException("A block number cannot be negative: " + block);
      }
      return addWord(block >> 6, 1L << block) != 0;
    }

    public Builder addAll(BlockSet set) {
      addAndCountNew(set);
      return this;
    }

    public int addAndCountNew(BlockSet set) {
      int count = 0;
      for (int i = 0; i < set.words.length; i++) {
        count += Long.bitCount(addWord(set.positions[i], set.words[i]));
      }
      return count;
    }

    public void clear() {
      for (; touchedCount > 0; touchedCount--) {
        dense[touched[touchedCount - 1]] = 0;
      }
    }

    public BlockSet build() {
      int[] positions = Arrays.copyOf(touched, touchedCount);
      Arrays.sort(positions);
      long[] words = new long[positions.length];
      for (int i = 0; i < positions.length; i++) {
        words[i] = dense[positions[i]];
      }
      clear();
      return new BlockSet(positions, words);
    }

    /** Returns the bits that are new. */
    private long addWord(int position, long word) {
      if (position >= dense.length) {
        dense = Arrays.copyOf(dense, Math.max(position + 1, dense.length * 2));
      }
      long before = dense[position];
      if (before == 0) {
        if (touchedCount == touched.length) {
          touched = Arrays.copyOf(touched, touchedCount * 2);
        }
        touched[touchedCount++] = position;
      }
      dense[position] = before | word;
      return word & ~before;
    }
  }
}
