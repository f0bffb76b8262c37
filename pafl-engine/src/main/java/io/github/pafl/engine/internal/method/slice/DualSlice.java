package io.github.pafl.engine.internal.method.slice;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The differences between a failing run and a passing one on which the failure depends. It follows
 * the dependences of both runs, and so also finds what the failing one has left undone. This is the
 * dual slicing of Weeratunge, Zhang, Sumner and Jagannathan (2010).
 */
public final class DualSlice {
  /** How the values of two nodes that stand in the same place compare. */
  public enum Likeness {
    SAME,
    DIFFERENT,
    /** They differ for a reason that is not being asked about, such as the clock. */
    CHANCE,
    /** The values do not show it, so that it depends on what they were made from. */
    UNKNOWN
  }

  /** Compares a node of the failing run with its partner. */
  public interface Values {
    Likeness of(int failing, int passing);
  }

  /** So many nodes that stand for others are looked through, for the sources of one node. */
  private static final int MAX_JOINS = 64;

  private final FailingRun run;
  private final DependenceGraph graph;
  private final FailingRun other;
  private final Alignment alignment;
  private final BitSet differs = new BitSet();
  private final BitSet byChance = new BitSet();

  /** The nodes whose difference can be shown: another value, or a branch or a throw of its own. */
  private final BitSet visible = new BitSet();

  /** Those of them that are branches or throws. */
  private final BitSet turns = new BitSet();

  public DualSlice(FailingRun failing, FailingRun passing, Alignment alignment, Values values) {
    run = failing;
    graph = failing.graph();
    other = passing;
    this.alignment = alignment;
    for (int node = run.first(); node <= run.criterion(); node++) {
      int partner = alignment.inPassing(node);
      mark(
          node,
          partner >= 0
              ? values.of(node, partner)
              : isPlaceless(graph, node) ? Likeness.UNKNOWN : Likeness.DIFFERENT);
    }
  }

  /**
   * The visible differences on the way from the first one to the wrong output, as nodes of the
   * failing run. Empty if the failure depends on none.
   */
  public List<Integer> way() {
    // A node that only the passing run has stands here as the complement of its number.
    Map<Integer, Integer> users = new HashMap<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(run.criterion()));
    int first = Integer.MAX_VALUE;
    while (!open.isEmpty()) {
      int node = open.remove();
      first = node >= 0 && visible.get(node) ? Math.min(first, node) : first;
      differingSourcesOf(node)
          .filter(source -> users.putIfAbsent(source, node) == null)
          .forEach(open::add);
    }
    return Stream.iterate(first, users::containsKey, node -> requireNonNull(users.get(node)))
        .filter(node -> node >= 0 && visible.get(node))
        .toList();
  }

  private void mark(int node, Likeness likeness) {
    if (likeness == Likeness.SAME || graph.statement(node).isPath()) {
      differs.set(node, likeness != Likeness.SAME && firstTurnOn(node) >= 0);
      return;
    }
    boolean inherits = differingSourcesOf(node).findAny().isPresent();
    if (likeness == Likeness.CHANCE
        || (!inherits && sourcesOf(graph, node).anyMatch(byChance::get))) {
      byChance.set(node);
    } else if (inherits || likeness == Likeness.DIFFERENT) {
      differs.set(node);
      Site.Role role = graph.statement(node).role();
      turns.set(
          node,
          likeness == Likeness.DIFFERENT && (role == Site.Role.BRANCH || role == Site.Role.THROW));
      visible.set(
          node,
          turns.get(node) || (likeness == Likeness.DIFFERENT && alignment.inPassing(node) >= 0));
    }
  }

  private IntStream differingSourcesOf(int node) {
    if (node >= 0 && graph.statement(node).isPath()) {
      return IntStream.of(firstTurnOn(node)).filter(turn -> turn >= 0);
    }
    int partner = node < 0 ? ~node : alignment.inPassing(node);
    // A value that both runs have copied differs for its source, and not for the way to it.
    if (node >= 0
        && graph.statement(node).mapping() == Site.Mapping.COPY
        && graph.operandCount(node) > 0
        && graph.operand(node, 0) >= 0
        && visible.get(graph.operand(node, 0))) {
      return IntStream.of(graph.operand(node, 0));
    }
    IntStream own = node < 0 ? IntStream.empty() : sourcesOf(graph, node);
    IntStream ofPartner = partner < 0 ? IntStream.empty() : passingSourcesOf(partner);
    return IntStream.concat(own, ofPartner).filter(source -> source < 0 || differs.get(source));
  }

  /** Looks through the nodes that only stand for several others. */
  private IntStream passingSourcesOf(int node) {
    IntStream.Builder sources = IntStream.builder();
    Deque<Integer> open = new ArrayDeque<>(List.of(node));
    for (int left = MAX_JOINS; left > 0 && !open.isEmpty(); left--) {
      sourcesOf(other.graph(), open.remove())
          .filter(source -> source >= other.first() && !other.graph().statement(source).isPath())
          .forEach(
              source -> {
                if (isPlaceless(other.graph(), source)) {
                  open.add(source);
                } else {
                  sources.add(
                      alignment.inFailing(source) >= 0 ? alignment.inFailing(source) : ~source);
                }
              });
    }
    return sources.build();
  }

  /**
   * The first branch or throw on a path that both runs reach and end otherwise, or else the first
   * that only the failing run has, or none.
   */
  private int firstTurnOn(int path) {
    int from = (int) Math.max(run.first(), path - graph.value(path));
    int own = DependenceGraph.NONE;
    for (int node = turns.nextSetBit(from);
        node >= 0 && node < path;
        node = turns.nextSetBit(node + 1)) {
      if (alignment.inPassing(node) >= 0) {
        return node;
      }
      own = own < 0 ? node : own;
    }
    return own;
  }

  private static IntStream sourcesOf(DependenceGraph graph, int node) {
    return IntStream.range(-1, graph.operandCount(node))
        .map(position -> position < 0 ? graph.control(node) : graph.operand(node, position))
        .filter(source -> source >= 0);
  }

  private static boolean isPlaceless(DependenceGraph graph, int node) {
    return graph.statement(node).line() == Statement.NOWHERE;
  }
}
