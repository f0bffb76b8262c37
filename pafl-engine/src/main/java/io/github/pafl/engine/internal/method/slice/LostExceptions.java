package io.github.pafl.engine.internal.method.slice;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the exceptions of a run of which its test saw nothing. */
public final class LostExceptions {
  /**
   * One of them.
   *
   * @param origin the node that first threw it, or the exception that it wraps
   * @param handler the node that caught it, or none if it left the project's code for good
   */
  public record Lost(int origin, int handler) {}

  private LostExceptions() {}

  /** In the order in which they were last thrown. */
  public static List<Lost> in(FailingRun run) {
    DependenceGraph graph = run.graph();
    BitSet seen = new BitSet();
    seen.set(run.criterion());
    Map<Integer, Integer> users = new HashMap<>();
    Deque<Lost> lost = new ArrayDeque<>();
    for (int node = run.criterion(); node >= run.first(); node--) {
      Statement statement = graph.statement(node);
      int user = users.getOrDefault(node, DependenceGraph.NONE);
      if (isThrow(graph, node)) {
        if (!seen.get(node) && (user < 0 || !isThrow(graph, user))) {
          lost.push(new Lost(originOf(graph, node), user));
        }
      } else if (statement.origin() == Statement.Origin.TEST
          && statement.line() != Statement.NOWHERE) {
        seen.set(node);
      }
      for (int position = 0; position < graph.operandCount(node); position++) {
        int operand = graph.operand(node, position);
        if (operand >= 0 && seen.get(node)) {
          seen.set(operand);
        }
        if (operand >= 0 && isThrow(graph, operand)) {
          users.put(operand, node);
        }
      }
    }
    // A framework may report an exception in place of its wrapper, or the last of many tries.
    Set<Integer> reported =
        seen.stream()
            .filter(node -> isThrow(graph, node))
            .map(graph::statementIndex)
            .boxed()
            .collect(toSet());
    return lost.stream()
        .filter(each -> !reported.contains(graph.statementIndex(each.origin)))
        .toList();
  }

  /** A failed assertion throws too, and may do so on a thread that nobody watches. */
  private static boolean isThrow(DependenceGraph graph, int node) {
    Site.Role role = graph.statement(node).role();
    return role == Site.Role.THROW || role == Site.Role.MISMATCH || role == Site.Role.FAILED_CHECK;
  }

  /** Goes back past each {@code finally} and each library that has only handed it on. */
  private static int originOf(DependenceGraph graph, int thrown) {
    int origin = thrown;
    for (int node = thrown;
        node >= 0 && (isThrow(graph, node) || graph.statement(node).mapping() == Site.Mapping.COPY);
        node = graph.operandCount(node) == 0 ? DependenceGraph.NONE : graph.operand(node, 0)) {
      origin = isThrow(graph, node) ? node : origin;
    }
    return origin;
  }
}
