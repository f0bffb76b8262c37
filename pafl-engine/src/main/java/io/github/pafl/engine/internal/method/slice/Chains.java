package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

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

  /** How many lines a chain goes on, to show where the value behind an exception came from. */
  private static final int LINES_BEHIND = 6;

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
   * In the method that threw it goes on, through the condition that threw, to where the value came
   * from.
   */
  public List<Integer> to(int block) {
    Integer node = nearestOfBlock.get(block);
    if (node == null) {
      return List.of();
    }
    List<Integer> way = wayTo(node);
    int thrown = way.size() - 1;
    while (thrown >= 0 && graph.statement(way.get(thrown)).role() != Site.Role.THROW) {
      thrown--;
    }
    // A suspect in another method is far enough behind the exception already.
    if (thrown >= 0
        && graph.statement(node).method() == graph.statement(way.get(thrown)).method()) {
      // How the exception and its message were made says nothing of why.
      if (isExplicit(way.get(thrown))
          && (thrown + 1 == way.size() || way.get(thrown + 1) != graph.control(way.get(thrown)))
          && way.stream().skip(thrown + 1L).noneMatch(this::isWriteOrBranch)) {
        way.subList(thrown + 1, way.size()).clear();
      }
      extend(way);
    }
    return oneOfEachLine(way);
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
    return oneOfEachLine(wayTo(target));
  }

  /** All nodes from the wrong output to the target. */
  private List<Integer> wayTo(int target) {
    List<Integer> way = new ArrayList<>();
    for (int node = target; node != DependenceGraph.NONE; node = sweep.user(node)) {
      way.add(node);
    }
    Collections.reverse(way);
    return way;
  }

  private void extend(List<Integer> way) {
    int lines = 0;
    for (int node = way.get(way.size() - 1), next = sourceOf(node);
        next >= 0 && sweep.nodes().get(next);
        node = next, next = sourceOf(node)) {
      int line = graph.statement(next).line();
      lines += line == Statement.NOWHERE || line == graph.statement(node).line() ? 0 : 1;
      if (lines > LINES_BEHIND) {
        return;
      }
      way.add(next);
    }
  }

  /**
   * The condition behind a throw, or else the value that was copied, or the latest that was used.
   */
  private int sourceOf(int node) {
    Statement statement = graph.statement(node);
    if (statement.role() == Site.Role.THROW && isExplicit(node)) {
      int control = graph.control(node);
      while (control >= 0 && graph.statement(control).role() == Site.Role.CALL) {
        control = graph.control(control);
      }
      return control;
    }
    int count =
        statement.mapping() == Site.Mapping.COPY
            ? Math.min(1, graph.operandCount(node))
            : graph.operandCount(node);
    int control = graph.control(node);
    return IntStream.range(0, count)
        .map(position -> graph.operand(node, position))
        .filter(operand -> operand >= 0)
        .boxed()
        .max(
            Comparator.comparing(
                    (Integer operand) -> graph.statement(operand).type() != Statement.Type.VOID)
                .thenComparing(operand -> operand))
        // The true or false of a comparison is a constant, which a branch has chosen.
        .orElse(
            control >= 0
                    && graph.statement(control).line() == statement.line()
                    && graph.statement(control).role() == Site.Role.BRANCH
                ? control
                : DependenceGraph.NONE);
  }

  /** A throw statement takes the exception, where the JVM or a library throws over other values. */
  private boolean isExplicit(int thrown) {
    int operand = graph.operandCount(thrown) == 0 ? DependenceGraph.NONE : graph.operand(thrown, 0);
    return operand >= 0
        && (graph.statement(operand).type() == Statement.Type.VOID
            ? graph.statement(operand).role() == Site.Role.READ
            : graph.value(operand) == graph.value(thrown));
  }

  private boolean isWriteOrBranch(int node) {
    Statement statement = graph.statement(node);
    return statement.role() == Site.Role.BRANCH
        || (statement.role() == Site.Role.WRITE && statement.mapping() == Site.Mapping.COPY);
  }

  private List<Integer> oneOfEachLine(List<Integer> way) {
    List<Integer> steps = new ArrayList<>();
    for (int node : way) {
      int line = graph.statement(node).line();
      int last = steps.size() - 1;
      if (last >= 0 && graph.statement(steps.get(last)).line() == line) {
        steps.set(
            last, tellingOrder(node) < tellingOrder(steps.get(last)) ? node : steps.get(last));
      } else if (line != Statement.NOWHERE) {
        steps.add(node);
      }
    }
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
