package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.BitSet;
import java.util.function.IntFunction;

/**
 * Finds when a wrong text went wrong. It grew piece by piece, so the fault most likely ran after
 * the last piece that was right, and no later than the first that was not.
 */
public final class FirstDifference {
  private static final int MAX_NODES = 1 << 20;

  private FirstDifference() {}

  /**
   * The blocks that ran in that time. Empty if the failure compares no texts, or their growth was
   * not seen.
   *
   * @param texts the value of a node as a literal, which may be cut short
   */
  public static IndexSet blocksOf(FailingRun run, IntFunction<String> texts) {
    DependenceGraph graph = run.graph();
    int mismatch =
        graph.operandCount(run.criterion()) == 0 ? -1 : graph.operand(run.criterion(), 0);
    if (mismatch < 0
        || graph.statement(mismatch).role() != Site.Role.MISMATCH
        || Math.min(graph.operand(mismatch, 0), graph.operand(mismatch, 1)) < 0) {
      return IndexSet.EMPTY;
    }
    int side = graph.isComputed(graph.operand(mismatch, 0)) ? 0 : 1;
    String actual = open(texts.apply(graph.operand(mismatch, side)));
    String expected = open(texts.apply(graph.operand(mismatch, 1 - side)));
    if (actual.isEmpty() || expected.isEmpty() || actual.equals(expected)) {
      return IndexSet.EMPTY;
    }
    int from = Math.max(run.first(), mismatch - MAX_NODES);
    int to = mismatch;
    boolean seen = false;
    BitSet slice = Sweep.backwardSlice(graph, graph.operand(mismatch, side));
    for (int node = slice.nextSetBit(from);
        node >= 0 && node < to;
        node = slice.nextSetBit(node + 1)) {
      Statement statement = graph.statement(node);
      // A write that is no copy is a call that changed a builder.
      String text =
          statement.role() == Site.Role.WRITE
                  && statement.mapping() != Site.Mapping.COPY
                  && statement.isMain()
              ? open(texts.apply(node))
              : "";
      if (text.length() > 1 && actual.startsWith(text)) {
        seen = true;
        from = expected.startsWith(text) ? node + 1 : from;
        to = expected.startsWith(text) ? to : node + 1;
      }
    }
    BitSet window = new BitSet();
    window.set(from, seen ? Math.max(from, to) : from);
    return graph.blocksOf(window);
  }

  /** A string literal without its end, or "" for any other value. */
  private static String open(String literal) {
    return literal.length() > 1 && literal.startsWith("\"")
        ? literal.substring(0, literal.lastIndexOf('"'))
        : "";
  }
}
