package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.Arrays;
import java.util.BitSet;

/**
 * When the lines of a failing run ran. Of a long run, it covers the end.
 *
 * @param early the blocks that had run by the last assertion that held
 * @param late those that ran after it
 * @param bothWays those with a condition that was true at one time and false at another
 */
public record LineTiming(IndexSet early, IndexSet late, IndexSet bothWays) {
  private static final int MAX_NODES = 1 << 20;

  public static LineTiming of(FailingRun run) {
    DependenceGraph graph = run.graph();
    int first = Math.max(run.first(), run.criterion() - MAX_NODES);
    int lastMatch = run.criterion();
    while (lastMatch > first && graph.statement(lastMatch).role() != Site.Role.MATCH) {
      lastMatch--;
    }
    return new LineTiming(
        blocksBetween(first, lastMatch, graph),
        blocksBetween(lastMatch, run.criterion() + 1, graph),
        bothWays(first, run.criterion(), graph));
  }

  private static IndexSet bothWays(int from, int to, DependenceGraph graph) {
    int[] first = new int[graph.statementCount()];
    Arrays.fill(first, DependenceGraph.NONE);
    BitSet changed = new BitSet();
    for (int node = from; node < to; node++) {
      int statement = graph.statementIndex(node);
      if (graph.statement(node).isRankedBranch()) {
        first[statement] = first[statement] < 0 ? node : first[statement];
        changed.set(node, graph.value(node) != graph.value(first[statement]));
      }
    }
    return graph.blocksOf(changed);
  }

  private static IndexSet blocksBetween(int from, int to, DependenceGraph graph) {
    BitSet nodes = new BitSet();
    nodes.set(from, to);
    return graph.blocksOf(nodes);
  }
}
