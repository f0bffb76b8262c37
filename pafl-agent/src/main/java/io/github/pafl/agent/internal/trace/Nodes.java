package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.NodeLog;
import java.util.Arrays;

/** A growing list of nodes, in which none stands twice in a row. */
final class Nodes {
  int[] items = new int[4];
  int size;

  /** Takes the first as it is, even if it is no node, since the first operand has a meaning. */
  static Nodes startingWith(int first) {
    Nodes nodes = new Nodes();
    nodes.items[nodes.size++] = first;
    return nodes;
  }

  Nodes add(int node) {
    if (node != NodeLog.NONE && (size == 0 || items[size - 1] != node)) {
      if (size == items.length) {
        items = Arrays.copyOf(items, size * 2);
      }
      items[size++] = node;
    }
    return this;
  }

  Nodes addAll(Nodes others) {
    for (int i = 0; i < others.size; i++) {
      add(others.items[i]);
    }
    return this;
  }
}
