package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.NodeLog;

/** The node that last wrote each element of an array. */
final class Elements {
  private static final int PAGE = 1 << 10;

  final int length;
  private final int[][] pages;
  private final Summary summary = new Summary();

  Elements(int length) {
    this.length = length;
    pages = new int[length / PAGE + 1][];
  }

  boolean has(long index) {
    return index >= 0 && index < length;
  }

  int get(int index) {
    int[] page = pages[index / PAGE];
    return page == null ? NodeLog.NONE : page[index % PAGE];
  }

  void set(int index, int node) {
    if (pages[index / PAGE] == null) {
      pages[index / PAGE] = new int[Math.min(length, PAGE)];
    }
    pages[index / PAGE][index % PAGE] = node;
    summary.changed(node, length);
  }

  void fill(int from, int to, int node) {
    for (int index = from; index < to; index++) {
      set(index, node);
    }
  }

  /** Adds the writers of a range. */
  void read(int from, int to, Graph graph, Nodes nodes) {
    if (to - from == length && length > Summary.EXACT_SIZE) {
      nodes.add(summary.read(graph, members -> list(0, length, members)));
    } else {
      list(from, to, nodes);
    }
  }

  private void list(int from, int to, Nodes nodes) {
    for (int index = from; index < to; index++) {
      nodes.add(get(index));
    }
  }
}
