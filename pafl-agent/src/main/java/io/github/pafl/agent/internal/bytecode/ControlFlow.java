package io.github.pafl.agent.internal.bytecode;

import java.util.Arrays;

/**
 * The post-dominators of a method's instructions, which say how far a branch's control reaches.
 * Only a {@code throw} counts as a way into a handler: if every call did, each statement would
 * depend on the one before.
 */
public final class ControlFlow {
  private static final int UNKNOWN = -1;

  private final int exit;
  private final int[][] successors;
  private final int[] parent;
  private final int[] postorder;

  /**
   * By the algorithm of Cooper, Harvey and Kennedy, on the reversed graph.
   *
   * @param successors for each instruction, where it may go on. The exit follows the last.
   */
  ControlFlow(int[][] successors) {
    this.successors = successors;
    exit = successors.length;
    parent = new int[exit + 1];
    postorder = new int[exit + 1];
    Arrays.fill(parent, UNKNOWN);
    Arrays.fill(postorder, UNKNOWN);
    int[] order = searchFromExit();
    parent[exit] = exit;
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = order.length - 2; i >= 0; i--) {
        int meeting = UNKNOWN;
        for (int next : successors[order[i]]) {
          if (parent[next] != UNKNOWN) {
            meeting = meeting == UNKNOWN ? next : common(meeting, next);
          }
        }
        changed |= parent[order[i]] != meeting;
        parent[order[i]] = meeting;
      }
    }
  }

  public int[] successorsOf(int instruction) {
    return successors[instruction];
  }

  /** The immediate post-dominator. In a loop that never ends, it is the exit. */
  int join(int instruction) {
    return parent[instruction] == UNKNOWN ? exit : parent[instruction];
  }

  /** The first instruction that every path from either of two passes, they themselves included. */
  public int common(int one, int other) {
    if (parent[one] == UNKNOWN || parent[other] == UNKNOWN) {
      return exit;
    }
    int a = one;
    int b = other;
    while (a != b) {
      if (postorder[a] < postorder[b]) {
        a = parent[a];
      } else {
        b = parent[b];
      }
    }
    return a;
  }

  /** The instructions that reach the exit, in postorder. */
  private int[] searchFromExit() {
    int edges = 0;
    for (int[] next : successors) {
      edges += next.length;
    }
    // Each instruction's predecessors, as a list linked through the edges, which count from 1.
    int[] firstEdge = new int[exit + 1];
    int[] nextEdge = new int[edges + 1];
    int[] source = new int[edges + 1];
    for (int from = 0, edge = 1; from < exit; from++) {
      for (int to : successors[from]) {
        source[edge] = from;
        nextEdge[edge] = firstEdge[to];
        firstEdge[to] = edge++;
      }
    }
    boolean[] seen = new boolean[exit + 1];
    int[] path = new int[exit + 1];
    int[] order = new int[exit + 1];
    int finished = 0;
    path[0] = exit;
    for (int depth = 0; depth >= 0; ) {
      int edge = firstEdge[path[depth]];
      if (edge == 0) {
        postorder[path[depth]] = finished;
        order[finished++] = path[depth--];
      } else {
        firstEdge[path[depth]] = nextEdge[edge];
        if (!seen[source[edge]]) {
          seen[source[edge]] = true;
          path[++depth] = source[edge];
        }
      }
    }
    return Arrays.copyOf(order, finished);
  }
}
