package io.github.pafl.engine.internal.method.spectrum;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of indexes, such as the blocks, the probes or the classes that a test ran.
 *
 * <p>It is a bit set that keeps only its non-zero words. A test runs a few clusters of neighbouring
 * lines, so its size follows what it ran and not the size of the project.
 */
public final class IndexSet {
  public static final IndexSet EMPTY = new IndexSet(new int[0], new long[0]);

  /** A total order that does not depend on how the sets were made. */
  public static final Comparator<IndexSet> SMALLEST_FIRST =
      Comparator.comparingInt(IndexSet::size)
          .thenComparing((a, b) -> Arrays.compare(a.positions, b.positions))
          .thenComparing((a, b) -> Arrays.compare(a.words, b.words));

  /** Takes the 64 indexes that start at 64 times the position. */
  interface WordConsumer {
    void accept(int position, long word);
  }

  private final int[] positions;
  private final long[] words;
  private final int size;
  private final int hash;

  private IndexSet(int[] positions, long[] words) {
    this.positions = positions;
    this.words = words;
    this.hash = hash(positions, words);
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    this.size = count;
  }

  public static IndexSet of(int... indexes) {
    Builder builder = new Builder();
    for (int index : indexes) {
      builder.add(index);
    }
    return builder.build();
  }

  /** The indexes from 0 to {@code count - 1}. */
  public static IndexSet below(int count) {
    return of(IntStream.range(0, count).toArray());
  }

  public boolean isEmpty() {
    return words.length == 0;
  }

  public int size() {
    return size;
  }

  /** One more than the highest index, or 0 for the empty set. */
  public int limit() {
    int last = words.length - 1;
    return last < 0 ? 0 : (positions[last] + 1) * 64 - Long.numberOfLeadingZeros(words[last]);
  }

  public boolean contains(int index) {
    int word = Arrays.binarySearch(positions, index >> 6);
    return word >= 0 && (words[word] & (1L << index)) != 0;
  }

  public boolean intersects(IndexSet other) {
    return sizeOfIntersection(other) > 0;
  }

  public int sizeOfIntersection(IndexSet other) {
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

  public IndexSet union(IndexSet other) {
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
    return new IndexSet(Arrays.copyOf(mergedPositions, count), Arrays.copyOf(mergedWords, count));
  }

  public IndexSet without(IndexSet other) {
    return of(Arrays.stream(toArray()).filter(index -> !other.contains(index)).toArray());
  }

  /** Visits the indexes in ascending order. */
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

  /** The indexes in ascending order. */
  public int[] toArray() {
    int[] indexes = new int[size()];
    int[] next = {0};
    forEach(index -> indexes[next[0]++] = index);
    return indexes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IndexSet that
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

  /** Collects indexes in any order. Reuse one builder for many sets: building empties it. */
  public static final class Builder {
    private long[] dense = new long[4];
    private int[] touched = new int[4];
    private int touchedCount;

    /** Adds an index and tells whether it is new. */
    public boolean add(int index) {
      if (index < 0) {
        throw new IllegalArgumentException("An index cannot be negative: " + index);
      }
      return addWord(index >> 6, 1L << index) != 0;
    }

    public Builder addAll(IndexSet set) {
      addAndCountNew(set);
      return this;
    }

    public int addAndCountNew(IndexSet set) {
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

    public IndexSet build() {
      int[] positions = Arrays.copyOf(touched, touchedCount);
      Arrays.sort(positions);
      long[] words = new long[positions.length];
      for (int i = 0; i < positions.length; i++) {
        words[i] = dense[positions[i]];
      }
      clear();
      return new IndexSet(positions, words);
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
