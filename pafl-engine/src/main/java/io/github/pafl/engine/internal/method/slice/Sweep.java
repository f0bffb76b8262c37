package io.github.pafl.engine.internal.method.slice;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Site;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds the cheapest way from one node to each that it depends on, latest node first. */
public final class Sweep {
  static final int UNREACHED = Integer.MAX_VALUE;

  /** How a node depends on another. */
  enum Edge {
    /** The node takes its value from the other. */
    VALUE,
    /** The other is the index, the key or the object by which the value was found. */
    SELECTION,
    CONTROL,
    PATH
  }

  /** Shapes a sweep. */
  interface Rules {
    /** Whether to go on from a node that has been reached. */
    default boolean passes(int node) {
      return true;
    }

    /** Whether a failed comparison depends on the value that it expected. */
    default boolean followsExpected(int mismatch) {
      return true;
    }

    default boolean followsMissedChances() {
      return false;
    }

    /** The further nodes that one depends on. */
    default int[] alsoDependsOn(int node) {
      return Sweep.NO_NODES;
    }

    /** The cost of an edge that leads to another line. */
    default int cost(Edge edge) {
      return 1;
    }
  }

  static final int[] NO_NODES = {};

  private final DependenceGraph graph;
  private final Rules rules;
  private final BitSet reached = new BitSet();
  private final NodeNumbers costs;
  private final @Nullable NodeNumbers users;
  private int pathsFrom = Integer.MAX_VALUE;
  private boolean partial;

  Sweep(DependenceGraph graph, int start, Rules rules, boolean keepWays) {
    this.graph = graph;
    this.rules = rules;
    costs = new NodeNumbers(start);
    users = keepWays ? new NodeNumbers(start) : null;
    reach(start, DependenceGraph.NONE, 0);
    for (int node = start; node >= 0; node = reached.previousSetBit(node - 1)) {
      if (rules.passes(node)) {
        visit(node);
      }
    }
  }

  /** The nodes that one depends on, itself included. */
  public static BitSet backwardSlice(DependenceGraph graph, int node) {
    return new Sweep(graph, node, new Rules() {}, false).nodes();
  }

  BitSet nodes() {
    return reached;
  }

  int cost(int node) {
    return reached.get(node) ? costs.get(node) : UNREACHED;
  }

  /** The next node on the cheapest way back to the start. */
  int user(int node) {
    return requireNonNull(users).get(node);
  }

  /** Whether it came upon nodes that were not kept. */
  boolean isPartial() {
    return partial;
  }

  boolean tookPath() {
    return pathsFrom != Integer.MAX_VALUE;
  }

  private void visit(int node) {
    Statement statement = graph.statement(node);
    if (statement.isPath()) {
      long from = node - graph.value(node);
      partial |= from < 0;
      // Paths nest, so what an outer one holds need not be reached again.
      for (int member = Math.min(node, pathsFrom) - 1; member >= Math.max(from, 0); member--) {
        follow(node, member, Edge.PATH);
      }
      pathsFrom = (int) Math.min(pathsFrom, Math.max(from, 0));
      return;
    }
    follow(node, graph.control(node), Edge.CONTROL);
    boolean skipsExpected = statement.role() == Site.Role.MISMATCH && !rules.followsExpected(node);
    for (int position = 0; position < graph.operandCount(node); position++) {
      if (position != 1 || !skipsExpected) {
        boolean selects = position > 0 && statement.mapping() == Site.Mapping.COPY;
        follow(node, graph.operand(node, position), selects ? Edge.SELECTION : Edge.VALUE);
      }
    }
    for (int other : rules.alsoDependsOn(node)) {
      follow(node, other, Edge.CONTROL);
    }
  }

  private void follow(int user, int node, Edge edge) {
    if (node < 0) {
      partial |= node == DependenceGraph.DROPPED;
      return;
    }
    Statement statement = graph.statement(node);
    if (statement.role() != Site.Role.MISSED_CHANCE
        || (rules.followsMissedChances() && edge != Edge.PATH)) {
      boolean moves =
          statement.line() != Statement.NOWHERE && statement.line() != graph.statement(user).line();
      reach(node, user, costs.get(user) + (moves || edge == Edge.PATH ? rules.cost(edge) : 0));
    }
  }

  private void reach(int node, int user, int cost) {
    if (cost < cost(node)) {
      reached.set(node);
      costs.set(node, cost);
      if (users != null) {
        users.set(node, user);
      }
    }
  }
}
