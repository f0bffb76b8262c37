package io.github.pafl.engine.internal.change;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Finds the fewest lines to remove and add, by Myers's algorithm. */
final class Diff {
  /** Past so many differing lines, all between the first and the last is one hunk. */
  private static final int MAX_DISTANCE = 3_000;

  /** Lines that replace others. Each range starts at 0 and leaves out its end. */
  record Hunk(int oldFrom, int oldTo, int from, int to) {}

  private Diff() {}

  static List<Hunk> of(List<String> old, List<String> now) {
    int start = 0;
    int oldEnd = old.size();
    int end = now.size();
    while (start < Math.min(oldEnd, end) && old.get(start).equals(now.get(start))) {
      start++;
    }
    while (start < Math.min(oldEnd, end) && old.get(oldEnd - 1).equals(now.get(end - 1))) {
      oldEnd--;
      end--;
    }
    List<String> one = old.subList(start, oldEnd);
    List<String> other = now.subList(start, end);
    // For each number of edits, and each diagonal from its lowest, how far into the old lines.
    List<int[]> furthest = new ArrayList<>();
    for (int distance = 0; distance <= MAX_DISTANCE; distance++) {
      int[] row = new int[distance + 1];
      furthest.add(row);
      for (int i = 0; i <= distance; i++) {
        int x = distance == 0 ? 0 : entry(furthest.get(distance - 1), i);
        int y = x - (2 * i - distance);
        while (x < one.size() && y < other.size() && one.get(x).equals(other.get(y))) {
          x++;
          y++;
        }
        row[i] = x;
        if (x == one.size() && y == other.size()) {
          return hunks(furthest, i, start);
        }
      }
    }
    return List.of(new Hunk(start, oldEnd, start, end));
  }

  private static boolean adds(int[] before, int i) {
    return i == 0 || (i < before.length && before[i - 1] < before[i]);
  }

  private static int entry(int[] before, int i) {
    return adds(before, i) ? before[i] : before[i - 1] + 1;
  }

  private static List<Hunk> hunks(List<int[]> furthest, int last, int offset) {
    Deque<Hunk> hunks = new ArrayDeque<>();
    int i = last;
    for (int distance = furthest.size() - 1; distance > 0; distance--) {
      int[] before = furthest.get(distance - 1);
      boolean adds = adds(before, i);
      int x = entry(before, i) + offset;
      int y = x - (2 * i - distance);
      Hunk next = hunks.peek();
      Hunk end =
          next != null && next.oldFrom == x && next.from == y ? hunks.pop() : new Hunk(x, x, y, y);
      hunks.push(new Hunk(adds ? x : x - 1, end.oldTo, adds ? y - 1 : y, end.to));
      i -= adds ? 0 : 1;
    }
    return List.copyOf(hunks);
  }
}
