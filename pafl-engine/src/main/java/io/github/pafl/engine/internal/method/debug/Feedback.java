package io.github.pafl.engine.internal.method.debug;

import io.github.pafl.engine.internal.method.flow.Dependences;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Order;
import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Re-ranks by what the reader has judged. All judgments are one group, applied to the original
 * ranking in its order, so the order in which they were made does not matter. The page's
 * feedback.js does the same arithmetic.
 */
public final class Feedback {
  private static final double KEPT_NEARBY = 0.9;

  private final List<Place> ranking;
  private final Dependences dependences;

  private final double[] start;

  /** By the index of a judged line, those of the lines that it lowers. */
  private final Map<Integer, int[]> backward = new HashMap<>();

  private final Map<Integer, int[]> forward = new HashMap<>();
  private final Map<Integer, int[]> nearby = new HashMap<>();

  public Feedback(List<Place> ranking, Dependences dependences) {
    this.ranking = ranking;
    this.dependences = dependences;

    start = ranking.stream().mapToDouble(Place::score).toArray();
    // A share of a sum needs scores that are finite, and not below zero.
    if (Arrays.stream(start).anyMatch(score -> score < 0 || Double.isInfinite(score))) {
      DoubleUnaryOperator scale = Scores.unitScale(start);
      Arrays.setAll(start, i -> scale.applyAsDouble(start[i]));
    }
  }

  /** The score that a place of the original ranking starts from. */
  public double startOf(int index) {
    return start[index];
  }

  /** The ranking of the blocks that are not judged. */
  public List<Place> apply(FeedbackRule rule, IndexSet correct, IndexSet faulty) {
    if (correct.isEmpty() && faulty.isEmpty()) {
      return ranking;
    }
    double[] scores = start.clone();
    for (int judged : indexesOf(correct::contains)) {
      if (rule == FeedbackRule.PAPER) {
        lower(
            judged,
            backward.computeIfAbsent(
                judged, i -> indexesOf(dependences.backwardSlice(blockAt(i))::get)),
            scores);
      } else {
        lowerNearby(judged, scores);
      }
    }
    for (int judged : indexesOf(faulty::contains)) {
      lower(
          judged,
          forward.computeIfAbsent(
              judged, i -> indexesOf(dependences.forwardSlice(blockAt(i))::get)),
          scores);
    }
    int limit = ranking.stream().mapToInt(Place::block).max().orElse(0) + 1;
    double[] byBlock = new double[limit];
    double[] tieBreaks = new double[limit];
    for (int i = 0; i < scores.length; i++) {
      byBlock[blockAt(i)] = scores[i];
      tieBreaks[blockAt(i)] = -ranking.get(i).rank();
    }
    int[] left = indexesOf(block -> !correct.contains(block) && !faulty.contains(block));
    return Order.of(
        IndexSet.of(Arrays.stream(left).map(this::blockAt).toArray()),
        new Scores(byBlock, tieBreaks));
  }

  private void lower(int judged, int[] members, double[] scores) {
    double sum = 0;
    for (int member : members) {
      sum += scores[member];
    }
    double kept = sum == 0 ? 1 : 1 - scores[judged] / sum;
    for (int member : members) {
      scores[member] *= kept;
    }
  }

  private void lowerNearby(int judged, double[] scores) {
    for (int member :
        nearby.computeIfAbsent(
            judged, i -> indexesOf(dependences.neighbours(blockAt(i))::contains))) {
      scores[member] *= KEPT_NEARBY;
    }
  }

  private int[] indexesOf(IntPredicate blocks) {
    return IntStream.range(0, ranking.size()).filter(i -> blocks.test(blockAt(i))).toArray();
  }

  private int blockAt(int index) {
    return ranking.get(index).block();
  }
}
