package io.github.pafl.engine.internal.method.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Searches for the minimal sets of groups that hit every conflict.
 *
 * <p>As in STACCATO, it picks groups in Ochiai order, removes the conflicts that a pick explains,
 * and recurses. It branches only on the groups of one open conflict, and never on one that an
 * earlier branch has dealt with, so no set is reached twice.
 *
 * <p>A depth-first search that is cut short would have varied only its last picks. So the search
 * goes in rounds, each of which may stray further from the Ochiai order, at any depth.
 */
final class HittingSets {
  private final Conflicts conflicts;
  private final SearchBounds bounds;
  private final int words;
  private final boolean[] dealtWith;
  private final int[] picks;
  private final List<int[]> found = new ArrayList<>();
  private long steps;
  private long newFrom;
  private long allowance;
  private boolean strayedTooFar;
  private boolean cutShort;

  HittingSets(Conflicts conflicts, SearchBounds bounds) {
    this.conflicts = conflicts;
    this.bounds = bounds;
    words = (conflicts.rows.length + 63) / 64;
    dealtWith = new boolean[conflicts.groups.size()];
    picks = new int[conflicts.rows.length];
    if (conflicts.rows.length > 0) {
      search();
    }
  }

  /** The sets, each in ascending order. */
  List<int[]> sets() {
    return found;
  }

  boolean isComplete() {
    return !cutShort;
  }

  private void search() {
    long[] all = new long[words];
    for (int row = 0; row < conflicts.rows.length; row++) {
      all[row >> 6] |= 1L << row;
    }
    allowance = 1;
    do {
      strayedTooFar = false;
      extend(0, all, new long[words], 1);
      newFrom = allowance + 1;
      allowance = allowance > Long.MAX_VALUE >> 32 ? allowance : allowance * 2;
    } while (strayedTooFar && !isExhausted() && newFrom <= allowance);
    cutShort |= strayedTooFar;
  }

  /**
   * Extends the picks so far in every way that the round allows.
   *
   * @param open the conflicts that no pick hits
   * @param once those that exactly one hits
   * @param stray the product of the picks' places in their Ochiai orders
   */
  private void extend(int depth, long[] open, long[] once, long stray) {
    int row = firstRow(open);
    if (row < 0) {
      if (stray >= newFrom) {
        int[] set = Arrays.copyOf(picks, depth);
        Arrays.sort(set);
        found.add(set);
      }
      return;
    }
    if (depth == bounds.faults()) {
      cutShort = true;
      return;
    }
    int[] order = inOchiaiOrder(conflicts.rows[row], open);
    int tried = 0;
    for (long place = 1; tried < order.length; tried++) {
      int group = order[tried];
      if (keepsMinimal(group, depth, once)) {
        if (stray * place > allowance || isExhausted()) {
          strayedTooFar = true;
          break;
        }
        long[] column = conflicts.columns[group];
        long[] stillOpen = new long[words];
        long[] stillOnce = new long[words];
        for (int w = 0; w < words; w++) {
          stillOpen[w] = open[w] & ~column[w];
          stillOnce[w] = (once[w] & ~column[w]) | (open[w] & column[w]);
        }
        picks[depth] = group;
        extend(depth + 1, stillOpen, stillOnce, stray * place++);
      }
      dealtWith[group] = true;
    }
    for (int i = 0; i < tried; i++) {
      dealtWith[order[i]] = false;
    }
  }

  /** Whether each pick would still be the only one to hit some conflict. */
  private boolean keepsMinimal(int group, int depth, long[] once) {
    long[] column = conflicts.columns[group];
    steps += depth;
    for (int i = 0; i < depth; i++) {
      long[] picked = conflicts.columns[picks[i]];
      int w = 0;
      while (w < words && (picked[w] & once[w] & ~column[w]) == 0) {
        w++;
      }
      steps += w;
      if (w == words) {
        return false;
      }
    }
    return true;
  }

  /**
   * The groups that are still to be had, by Ochiai over the open conflicts and all passing tests.
   */
  private int[] inOchiaiOrder(int[] groups, long[] open) {
    long[] keys = new long[groups.length];
    int count = 0;
    for (int group : groups) {
      if (!dealtWith[group]) {
        long[] column = conflicts.columns[group];
        float ef = 0;
        for (int w = 0; w < words; w++) {
          ef += Long.bitCount(column[w] & open[w]);
        }
        // The square of the score times a constant. A positive float's bits sort as it does.
        int score = Float.floatToIntBits(ef * ef / (ef + conflicts.passing[group]));
        keys[count++] = (long) -score << 32 | group;
      }
    }
    Arrays.sort(keys, 0, count);
    steps += (long) groups.length * (words + 16) + 64;
    int[] order = new int[count];
    Arrays.setAll(order, i -> (int) keys[i]);
    return order;
  }

  private boolean isExhausted() {
    // The first set is always worth finishing.
    return found.size() >= bounds.candidates()
        || steps / (found.isEmpty() ? 4 : 1) > bounds.steps();
  }

  private int firstRow(long[] rows) {
    for (int w = 0; w < words; w++) {
      if (rows[w] != 0) {
        return w * 64 + Long.numberOfTrailingZeros(rows[w]);
      }
    }
    return -1;
  }
}
