package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.ControlFlow;
import java.util.Arrays;

/** The branches of one frame that have not yet joined again, after Xin and Zhang (2007). */
final class ControlStack {
  private static final int[] EMPTY = {};

  /** Each branch's node, followed by the instruction at which it joins. */
  private int[] entries = EMPTY;

  private int size;

  /** The node that controls what no branch of the frame does. */
  int entry;

  int top() {
    return size == 0 ? entry : entries[size - 2];
  }

  void arriveAt(int instruction) {
    while (size > 0 && entries[size - 1] == instruction) {
      size -= 2;
    }
  }

  void push(int node, int join) {
    arriveAt(join); // The turn of a loop takes the place of the one before, on which it depends.
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, Math.max(8, size * 2));
    }
    entries[size] = node;
    entries[size + 1] = join;
    size += 2;
  }

  /** A handler controls all until it joins the way that the code would have gone. */
  void pushHandler(int node, int from, int handler, ControlFlow flow) {
    int join = flow.common(from, handler);
    while (size > 0 && flow.common(entries[size - 1], join) != entries[size - 1]) {
      join = flow.common(entries[size - 1], join);
      size -= 2;
    }
    push(node, join);
  }
}
