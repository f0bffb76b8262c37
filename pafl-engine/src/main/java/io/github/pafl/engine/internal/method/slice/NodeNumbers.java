package io.github.pafl.engine.internal.method.slice;

/**
 * A number for each node, with memory only for the stretches that have one. Many failures share a
 * trace, and each depends on little of it.
 */
final class NodeNumbers {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  private final int[][] pages;

  NodeNumbers(int lastNode) {
    pages = new int[(lastNode >> PAGE_BITS) + 1][];
  }

  /** Only for a node that has been set. */
  int get(int node) {
    return pages[node >> PAGE_BITS][node & PAGE_MASK];
  }

  void set(int node, int number) {
    if (pages[node >> PAGE_BITS] == null) {
      pages[node >> PAGE_BITS] = new int[PAGE_MASK + 1];
    }
    pages[node >> PAGE_BITS][node & PAGE_MASK] = number;
  }
}
