package io.github.pafl.engine.internal.method.slice;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * The ranked lines that a test's wrong output depends on.
 *
 * @param partial whether it depends on more than the trace kept
 * @param reachesMain false if the trace could not follow the output into main code
 * @param lines by block
 */
public record Slice(
    Criterion criterion, boolean partial, boolean reachesMain, Map<Integer, Line> lines) {
  /** What was taken for the wrong output. */
  public enum Criterion {
    /** The actual value of a comparison. */
    VALUE,
    /** What another assertion checked, and the branches that led to it. */
    CHECK,
    /** The operands of what threw, and the branches that led there. */
    EXCEPTION,
    /** The path of a call that should have thrown, or should have changed something. */
    PATH
  }

  /**
   * A line, by the likeliest of its executions in the slice.
   *
   * @param confidence that the execution was right. At 1 the line is pruned.
   * @param distance how many lines lie between it and the wrong output, with itself
   */
  public record Line(int block, double confidence, int distance, int node) {
    public static final Comparator<Line> LIKELIEST_FIRST =
        Comparator.comparingDouble(Line::confidence)
            .thenComparingInt(Line::distance)
            .thenComparingInt(line -> -line.node());

    public boolean isPruned() {
      return confidence >= 1;
    }
  }

  /** The lines that survive pruning, by confidence and then by distance. */
  public List<Line> pruned() {
    return lines.values().stream()
        .filter(line -> !line.isPruned())
        .sorted(Line.LIKELIEST_FIRST)
        .toList();
  }
}
