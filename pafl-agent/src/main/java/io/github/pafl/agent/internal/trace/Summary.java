package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.NodeLog;
import java.util.function.Consumer;

/** Lets a large array or collection be read whole again and again, at the cost of its changes. */
final class Summary {
  /** Up to this size, each read lists the members as they then are. */
  static final int EXACT_SIZE = 256;

  private int node;
  private Nodes since = new Nodes();

  void changed(int write, int size) {
    if (node != NodeLog.NONE && since.add(write).size > size) {
      node = NodeLog.NONE;
    }
  }

  void forget() {
    node = NodeLog.NONE;
  }

  /** A node for all the members, and perhaps for some that have been replaced since. */
  int read(Graph graph, Consumer<Nodes> members) {
    if (node == NodeLog.NONE) {
      since = new Nodes();
      members.accept(since);
    }
    node = graph.join(since.add(node));
    since = new Nodes();
    return node;
  }
}
