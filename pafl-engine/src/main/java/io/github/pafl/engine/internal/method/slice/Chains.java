package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Tells how a line's work reaches the wrong output, by values rather than by branches if it can.
 */
public final class Chains {
  /** Of the nodes on one line, the first of these roles says best what the line did. */
  private static final List<Site.Role> TELLING =
      List.of(
          Site.Role.THROW,
          Site.Role.BRANCH,
          Site.Role.WRITE,
          Site.Role.RETURN,
          Site.Role.ARGUMENT,
          Site.Role.VALUE,
          Site.Role.READ,
          Site.Role.CALL);

  private final DependenceGraph graph;
  private final Sweep sweep;
  private final Map<Integer, Integer> nearestOfBlock = new HashMap<>();

  Chains(DependenceGraph graph, Sweep sweep) {
    this.graph = graph;
    this.sweep = sweep;
    int[] nearest = new int[graph.statementCount()];
    Arrays.fill(nearest, DependenceGraph.NONE);
    sweep.nodes().stream()
        .forEach(
            node ->
                nearest[graph.statementIndex(node)] =
                    nearer(nearest[graph.statementIndex(node)], node));
    for (int node : nearest) {
      if (node != DependenceGraph.NONE) {
        nearestOfBlock.merge(graph.statement(node).block(), node, this::nearer);
      }
    }
  }

  /**
   * One node for each line on the way, from the wrong output to the block. Empty if there is none.
   */
  public List<Integer> to(int block) {
    Integer node = nearestOfBlock.get(block);
    return node == null ? List.of() : toNode(node);
  }

  /** The way to the latest of some nodes. Empty if the wrong output depends on none of them. */
  public List<Integer> toLatest(IntPredicate wanted) {
    return sweep.nodes().stream().filter(wanted).max().stream()
        .mapToObj(this::toNode)
        .findFirst()
        .orElse(List.of());
  }

  /** The way to where the wrong value was made, by each node's first operand. */
  public List<Integer> toOrigin() {
    int node = sweep.nodes().length() - 1;
    for (int position = 0; position < graph.operandCount(node); position++) {
      int operand = graph.operand(node, position);
      if (operand >= 0 && sweep.nodes().get(operand)) {
        node = operand;
        position = -1;
      }
    }
    return toNode(node);
  }

  private List<Integer> toNode(int target) {
    List<Integer> steps = new ArrayList<>();
    for (int node = target; node != DependenceGraph.NONE; node = sweep.user(node)) {
      int line = graph.statement(node).line();
      int last = steps.size() - 1;
      if (last >= 0 && graph.statement(steps.get(last)).line() == line) {
        steps.set(
            last, tellingOrder(node) <= tellingOrder(steps.get(last)) ? node : steps.get(last));
      } else if (line != Statement.NOWHERE) {
        steps.add(node);
      }
    }
    Collections.reverse(steps);
    return steps;
  }

  private int tellingOrder(int node) {
    Statement statement = graph.statement(node);
    int user = sweep.user(node);
    Site.Role use = user < 0 ? Site.Role.STATE : graph.statement(user).role();
    if (statement.type() != Statement.Type.VOID
        && (use == Site.Role.MISMATCH || use == Site.Role.FAILED_CHECK)) {
      return -1;
    }
    int order = TELLING.indexOf(statement.role());
    return order < 0 ? TELLING.size() : order;
  }

  private int nearer(int one, int other) {
    return one < 0
            || sweep.cost(other) < sweep.cost(one)
            || (sweep.cost(other) == sweep.cost(one) && other > one)
        ? other
        : one;
  }
}
