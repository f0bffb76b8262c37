package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.engine.internal.method.flow.LineGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** Folds the dependences of a run into those between its statements, which are parts of lines. */
public final class LineDependences {
  private static final int MAX_NODES = 1 << 21;

  private record TracedStatement(Object trace, int statement) {}

  private LineDependences() {}

  /**
   * Of a long run, takes the end.
   *
   * @param trace equal for runs that share their graph
   */
  public static void add(
      Object trace, FailingRun run, Map<Integer, int[]> potential, LineGraph.Builder lines) {
    DependenceGraph graph = run.graph();
    int first = Math.max(run.first(), run.criterion() - MAX_NODES);
    // A node of no line, which joins others, stands for their statements.
    Map<Integer, Set<Integer>> joins = new HashMap<>();
    Map<Set<Integer>, Set<Integer>> shared = new HashMap<>();
    BitSet[] seen = new BitSet[graph.statementCount()];
    IntUnaryOperator partOf =
        node ->
            graph.statement(node).block() != Statement.NOWHERE
                ? lines.part(
                    new TracedStatement(trace, graph.statementIndex(node)),
                    graph.statement(node).block())
                : lines.junction(new TracedStatement(trace, graph.statementIndex(node)));
    int[] parts = new int[graph.statementCount()];
    Arrays.fill(parts, -1);
    IntUnaryOperator numberOf =
        node -> {
          int statement = graph.statementIndex(node);
          parts[statement] = parts[statement] < 0 ? partOf.applyAsInt(node) : parts[statement];
          return parts[statement];
        };
    for (int node = first; node <= run.criterion(); node++) {
      Set<Integer> join =
          graph.statement(node).line() == Statement.NOWHERE ? new HashSet<>() : null;
      int statement = graph.statementIndex(node);
      seen[statement] = seen[statement] == null ? new BitSet() : seen[statement];
      for (int i = -1; i < graph.operandCount(node); i++) {
        int source = i < 0 ? graph.control(node) : graph.operand(node, i);
        if (source < 0 || graph.statement(source).isPath()) {
          continue;
        }
        boolean placed = graph.statement(source).line() != Statement.NOWHERE;
        if (join != null) {
          join.addAll(
              placed ? Set.of(numberOf.applyAsInt(source)) : joins.getOrDefault(source, Set.of()));
        } else if (!placed) {
          int user = numberOf.applyAsInt(node);
          joins.getOrDefault(source, Set.of()).forEach(line -> lines.add(user, line));
        } else if (!seen[statement].get(graph.statementIndex(source))) {
          seen[statement].set(graph.statementIndex(source));
          lines.add(numberOf.applyAsInt(node), numberOf.applyAsInt(source));
        }
      }
      if (join != null) {
        joins.put(node, shared.computeIfAbsent(join, same -> same));
      }
    }
    new TreeMap<>(potential)
        .forEach(
            (use, branches) ->
                Arrays.stream(branches)
                    .forEach(
                        branch ->
                            lines.add(numberOf.applyAsInt(use), numberOf.applyAsInt(branch))));
  }
}
