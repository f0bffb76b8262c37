package io.github.pafl.engine.internal.perturb;

import io.github.pafl.engine.internal.slice.DependenceGraph;
import io.github.pafl.engine.internal.slice.FailingRun;
import io.github.pafl.engine.internal.slice.Slice;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the experiments on one failure found, as blocks.
 *
 * @param input null if no failure-inducing input was found
 */
public record Perturbation(Slice relevant, List<Critical> critical, @Nullable InducingInput input) {
  /**
   * A critical predicate, or a pair.
   *
   * @param single whether one execution of one branch was enough
   * @param text the finding in words
   */
  public record Critical(BlockSet predicates, boolean single, BlockSet bidirectional, String text) {
    public static Critical of(FailingRun run, List<Flip> flips, String text) {
      DependenceGraph graph = run.graph();
      BitSet forced = new BitSet();
      for (Flip flip : flips) {
        forced.set(flip.node());
        for (int node = run.first(); flip.always() && node <= run.criterion(); node++) {
          forced.set(
              node,
              forced.get(node) || graph.statementIndex(node) == graph.statementIndex(flip.node()));
        }
      }
      BitSet both = graph.forwardSlice(forced, run.criterion());
      both.or(graph.backwardSlice(forced));
      return new Critical(
          graph.blocksOf(forced), forced.cardinality() == 1, graph.blocksOf(both), text);
    }
  }

  /**
   * The difference between a failing and a passing input.
   *
   * @param forward what depends on it
   * @param chop what carries it to the wrong output
   */
  public record InducingInput(BlockSet forward, BlockSet chop, String text) {}

  /** The intersection of the slices that could be had, pruned by confidence. It may be empty. */
  public BlockSet candidates() {
    BlockSet bidirectional =
        critical.stream().map(Critical::bidirectional).reduce(BlockSet.EMPTY, BlockSet::union);
    return BlockSet.of(
        relevant.pruned().stream()
            .mapToInt(Slice.Line::block)
            .filter(block -> critical.isEmpty() || bidirectional.contains(block))
            .filter(block -> input == null || input.forward.contains(block))
            .toArray());
  }
}
