package io.github.pafl.engine.internal.method.debug;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.method.slice.Slice;
import io.github.pafl.engine.internal.method.slice.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The lines that a traced run went through, call by call. */
public final class RunPaths {
  /** How far one question looks, in nodes. */
  private static final int REACH = 20_000;

  /**
   * One execution of a line.
   *
   * @param line its index in its method
   * @param branch the last branch in it, or none
   */
  record Step(int line, int branch) {}

  private final FailingRun run;
  private final DependenceGraph graph;
  private final CallTree calls;
  private final Structure structure;
  private final BiPredicate<Integer, MethodFlow> isIn;
  private final Map<Integer, Optional<Structure.MethodLine>> methodLines = new HashMap<>();
  private final Map<Integer, Integer> latest = new HashMap<>();

  /** The predicate tells whether a node is in a method. */
  public RunPaths(
      FailingRun run, CallTree calls, Structure structure, BiPredicate<Integer, MethodFlow> isIn) {
    this.run = run;
    this.structure = structure;
    this.isIn = isIn;
    graph = run.graph();
    this.calls = calls;
    BitSet seen = new BitSet();
    for (int node = run.criterion(); node >= calls.first(); node--) {
      if (!seen.get(graph.statementIndex(node))) {
        seen.set(graph.statementIndex(node));
        latest.putIfAbsent(graph.statement(node).block(), node);
      }
    }
  }

  /** The end of the execution of a block that is in the slice, or else of its last one, or none. */
  int executionOf(int block, Slice slice) {
    Slice.Line sliced = slice.lines().get(block);
    if (sliced == null || sliced.node() < calls.first()) {
      return latest.getOrDefault(block, DependenceGraph.NONE);
    }
    int end = sliced.node();
    for (int node = end + 1; node <= Math.min(run.criterion(), sliced.node() + REACH); node++) {
      if (calls.previous(node) == end) {
        if (graph.statement(node).block() != block || calls.turnOf(node) != calls.turnOf(end)) {
          break;
        }
        end = node;
      }
    }
    return end;
  }

  int callerOf(int node) {
    return calls.caller(node);
  }

  Optional<Structure.MethodLine> methodLineOf(int node) {
    return node < 0 || graph.statement(node).block() == Statement.NOWHERE
        ? Optional.empty()
        : methodLines.computeIfAbsent(
            graph.statementIndex(node),
            statement ->
                structure.at(graph.statement(node).block()).stream()
                    .filter(methodLine -> isIn.test(node, methodLine.method().flow()))
                    .findFirst());
  }

  /** The steps of a node's call, up to its own. */
  List<Step> pathTo(int last) {
    List<Step> steps = new ArrayList<>();
    for (int node = last, left = REACH;
        node >= 0 && left > 0;
        node = calls.previous(node), left--) {
      int line = methodLineOf(node).map(Structure.MethodLine::index).orElse(-1);
      int branch = graph.statement(node).role() == Site.Role.BRANCH ? node : DependenceGraph.NONE;
      if (line >= 0 && (steps.isEmpty() || steps.get(steps.size() - 1).line != line)) {
        steps.add(new Step(line, branch));
      } else if (line >= 0 && steps.get(steps.size() - 1).branch < 0) {
        steps.set(steps.size() - 1, new Step(line, branch));
      }
    }
    Collections.reverse(steps);
    return steps;
  }

  /** For each line that a node's call has run up to it, the nodes of its latest turn, in order. */
  Map<Integer, List<Integer>> latestTurnsAt(int last) {
    Map<Integer, List<Integer>> byLine = new HashMap<>();
    for (int node = last, left = REACH;
        node >= 0 && left > 0;
        node = calls.previous(node), left--) {
      List<Integer> nodes =
          byLine.computeIfAbsent(
              methodLineOf(node).map(Structure.MethodLine::index).orElse(-1),
              line -> new ArrayList<>());
      if (nodes.isEmpty() || calls.turnOf(nodes.get(0)) == calls.turnOf(node)) {
        nodes.add(0, node);
      }
    }
    return byLine;
  }
}
