package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that each statement produced in a run, and the pairs of result and operand that were
 * seen. A set of a statement's values is a mask: one bit for each of its first 63 distinct values,
 * and one for all others.
 */
final class ValueProfile {
  static final long ALL = -1;

  private static final int OTHER = 63;
  private static final int MAX_PAIRS = 1024;
  private static final int MAX_OPERANDS = 4;

  private record Pair(int result, long operand) {}

  private record Lookup(int statement, int position, long results, int operandStatement) {}

  private final DependenceGraph graph;
  private final long[][] ranges;
  private final int[] rangeSizes;

  /** For each statement and operand. A set that outgrew its limit says nothing. */
  private final List<@Nullable Set<Pair>> pairs;

  private final Map<Lookup, Long> lookups = new HashMap<>();

  ValueProfile(DependenceGraph graph, int first, int last) {
    this.graph = graph;
    ranges = new long[graph.statementCount()][];
    rangeSizes = new int[graph.statementCount()];
    pairs = new ArrayList<>(Collections.nCopies(graph.statementCount() * MAX_OPERANDS, null));
    for (int node = first; node <= last; node++) {
      if (graph.statement(node).type() != Statement.Type.VOID) {
        add(node);
      }
    }
  }

  /**
   * The size of the range of a node's statement, in which all values past the 63rd count as one.
   */
  int rangeSize(int node) {
    return rangeSizes[graph.statementIndex(node)];
  }

  /** The set of just the node's own value. */
  long own(int node) {
    return 1L << indexOf(graph.statementIndex(node), graph.value(node));
  }

  /** How many values of its range are in a set, or all of them if that is not known. */
  int sizeOf(long set, int node) {
    return set < 0 ? rangeSize(node) : Long.bitCount(set);
  }

  /** The values of an operand's statement that were seen with any of the node's given results. */
  long operandsGiving(int node, int position, long results) {
    int statement = graph.statementIndex(node);
    Set<Pair> seen =
        position < MAX_OPERANDS ? pairs.get(statement * MAX_OPERANDS + position) : null;
    if (seen == null || seen.size() > MAX_PAIRS) {
      return ALL;
    }
    int source = graph.statementIndex(graph.operand(node, position));
    return lookups.computeIfAbsent(
        new Lookup(statement, position, results, source),
        key -> {
          long set = 0;
          for (Pair pair : seen) {
            int index = (results >>> pair.result() & 1) == 0 ? -1 : indexOf(source, pair.operand());
            // A value that another statement gave is in no range of this one's.
            set |= index < 0 || (index == OTHER && rangeSizes[source] <= OTHER) ? 0 : 1L << index;
          }
          return set;
        });
  }

  private void add(int node) {
    int statement = graph.statementIndex(node);
    long value = graph.value(node);
    int index = indexOf(statement, value);
    if (index == OTHER && rangeSizes[statement] <= OTHER) {
      index = rangeSizes[statement]++;
      long[] range = ranges[statement];
      ranges[statement] =
          range == null
              ? new long[2]
              : index < range.length ? range : Arrays.copyOf(range, index * 2);
      ranges[statement][index] = value;
    }
    boolean functional = graph.statement(node).mapping() != Site.Mapping.OPAQUE;
    for (int position = 0;
        functional && position < Math.min(graph.operandCount(node), MAX_OPERANDS);
        position++) {
      int operand = graph.operand(node, position);
      Set<Pair> seen = pairs.get(statement * MAX_OPERANDS + position);
      if (operand >= 0
          && (seen == null || seen.size() <= MAX_PAIRS)
          && graph.hasPlainValue(operand)) {
        if (seen == null) {
          seen = new HashSet<>();
          pairs.set(statement * MAX_OPERANDS + position, seen);
        }
        seen.add(new Pair(index, graph.value(operand)));
      }
    }
  }

  private int indexOf(int statement, long value) {
    for (int i = 0; i < Math.min(rangeSizes[statement], OTHER); i++) {
      if (ranges[statement][i] == value) {
        return i;
      }
    }
    return OTHER;
  }
}
