package io.github.pafl.engine.internal.method.spectrum;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** A score for each block, and a second value that orders blocks of equal score. */
public final class Scores {
  /** Values that are equal in exact arithmetic, like 3/√27 and 1/√3, may differ by rounding. */
  private static final double TOLERANCE = 1e-12;

  private final double[] scores;
  private final double[] tieBreaks;

  public Scores(double[] scores, double[] tieBreaks) {
    this.scores = scores;
    this.tieBreaks = tieBreaks;
  }

  public Scores(double[] scores) {
    this(scores, new double[scores.length]);
  }

  public double score(int block) {
    return scores[block];
  }

  public double tieBreak(int block) {
    return tieBreaks[block];
  }

  /** Other scores under the same tie-break. */
  public Scores withScores(double[] replacement) {
    return new Scores(replacement, tieBreaks);
  }

  /** Leaves scores from 0 to 1 as they are, and fits those of other formulas into that range. */
  public static DoubleUnaryOperator unitScale(double[] scores) {
    double low = Arrays.stream(scores).filter(Double::isFinite).reduce(0, Math::min);
    double high = Arrays.stream(scores).filter(Double::isFinite).reduce(1, Math::max);
    // Infinite scores get the upper half to themselves.
    double range = (high - low) * (Arrays.stream(scores).allMatch(Double::isFinite) ? 1 : 2);
    return score -> Math.max(0, Math.min(1, (score - low) / range));
  }

  /** Groups blocks of equal value, the greatest first. */
  public static List<List<Integer>> ties(List<Integer> blocks, IntToDoubleFunction value) {
    List<Integer> sorted = new ArrayList<>(blocks);
    sorted.sort((a, b) -> Double.compare(value.applyAsDouble(b), value.applyAsDouble(a)));
    List<List<Integer>> ties = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= sorted.size(); end++) {
      if (end == sorted.size()
          || !same(value.applyAsDouble(sorted.get(start)), value.applyAsDouble(sorted.get(end)))) {
        ties.add(sorted.subList(start, end));
        start = end;
      }
    }
    return ties;
  }

  private static boolean same(double a, double b) {
    double size = Math.max(Math.abs(a), Math.abs(b));
    return a == b || (Double.isFinite(size) && Math.abs(a - b) <= TOLERANCE * size);
  }
}
