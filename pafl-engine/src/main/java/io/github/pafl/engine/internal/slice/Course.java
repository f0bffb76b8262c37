package io.github.pafl.engine.internal.slice;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * When, how often and on what the lines of a failing run ran. Of a long run, it covers the end.
 *
 * @param runs how often each block ran
 * @param early the blocks that had run by the last assertion that held
 * @param late those that ran after it
 * @param unusual those that worked on a null, negative or extreme value that came from the test
 */
public record Course(Map<Integer, Integer> runs, BlockSet early, BlockSet late, BlockSet unusual) {
  private static final int MAX_NODES = 1 << 20;

  public static Course of(FailingRun run) {
    DependenceGraph graph = run.graph();
    int first = Math.max(run.first(), run.criterion() - MAX_NODES);
    int[] runs = new int[graph.statementCount()];
    int[] blocks = new int[graph.statementCount()];
    BitSet fromTest = new BitSet();
    BitSet unusual = new BitSet();
    int lastMatch = first;
    for (int node = first; node <= run.criterion(); node++) {
      Statement statement = graph.statement(node);
      runs[graph.statementIndex(node)]++;
      blocks[graph.statementIndex(node)] = statement.block();
      lastMatch = statement.role() == Statement.Role.MATCH ? node : lastMatch;
      boolean input =
          statement.origin() == Statement.Origin.TEST
              && statement.role() == Statement.Role.ARGUMENT;
      for (int i = 0; i < graph.operandCount(node); i++) {
        int operand = graph.operand(node, i);
        if (operand >= 0 && fromTest.get(operand) && !graph.statement(operand).isPath()) {
          input = true;
          unusual.set(
              node,
              unusual.get(node)
                  || isUnusual(graph.statement(operand).type(), graph.value(operand)));
        }
      }
      fromTest.set(node, input);
    }
    Map<Integer, Integer> byBlock = new TreeMap<>();
    IntStream.range(0, runs.length)
        .filter(i -> runs[i] > 0 && blocks[i] != Statement.NOWHERE)
        .forEach(i -> byBlock.merge(blocks[i], runs[i], Math::max));
    return new Course(
        byBlock,
        blocksBetween(first, lastMatch, graph),
        blocksBetween(lastMatch, run.criterion() + 1, graph),
        graph.blocksOf(unusual));
  }

  private static BlockSet blocksBetween(int from, int to, DependenceGraph graph) {
    BitSet nodes = new BitSet();
    nodes.set(from, to);
    return graph.blocksOf(nodes);
  }

  private static boolean isUnusual(Statement.Type type, long value) {
    return switch (type) {
      case VOID -> false;
      case REFERENCE -> value == 0;
      case PRIMITIVE ->
          value < 0
              || value == Integer.MAX_VALUE
              || value == Long.MAX_VALUE
              || value == Double.doubleToLongBits(Double.NaN);
    };
  }
}
