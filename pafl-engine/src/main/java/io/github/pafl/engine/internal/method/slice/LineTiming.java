package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.BitSet;

/**
 * When the lines of a failing run ran. Of a long run, it covers the end.
 *
 * @param early the blocks that had run by the last assertion that held
 * @param late those that ran after it
 */
public record LineTiming(IndexSet early, IndexSet late) {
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
        blocksBetween(lastMatch, run.criterion() + 1, graph));
  }

  private static IndexSet blocksBetween(int from, int to, DependenceGraph graph) {
    BitSet nodes = new BitSet();
    nodes.set(from, to);
    return graph.blocksOf(nodes);
  }
}
