package io.github.pafl.engine.internal.slice;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import java.util.BitSet;

/**
 * When the lines of a failing run ran. Of a long run, it covers the end.
 *
 * @param early the blocks that had run by the last assertion that held
 * @param late those that ran after it
 */
public record Course(BlockSet early, BlockSet late) {
  private static final int MAX_NODES = 1 << 20;

  public static Course of(FailingRun run) {
    DependenceGraph graph = run.graph();
    int first = Math.max(run.first(), run.criterion() - MAX_NODES);
    int lastMatch = run.criterion();
    while (lastMatch > first && graph.statement(lastMatch).role() != Statement.Role.MATCH) {
      lastMatch--;
    }
    return new Course(
        blocksBetween(first, lastMatch, graph),
        blocksBetween(lastMatch, run.criterion() + 1, graph));
  }

  private static BlockSet blocksBetween(int from, int to, DependenceGraph graph) {
    BitSet nodes = new BitSet();
    nodes.set(from, to);
    return graph.blocksOf(nodes);
  }
}
