package io.github.pafl.engine.internal.ranking.evidence;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.method.spectrum.Counts;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** States a coverage score as the test counts behind it. */
public final class CoverageEvidence {
  private static final double WIDEST_RATIO = 100;

  private CoverageEvidence() {}

  /** Evidence for each block that a failing test ran. */
  public static List<Evidence> of(CoverageMatrix matrix, Scores scores) {
    int[] blocks = matrix.blocksOfFailingTests().toArray();
    DoubleUnaryOperator scale =
        Scores.unitScale(Arrays.stream(blocks).mapToDouble(scores::score).toArray());
    double best = Arrays.stream(blocks).mapToDouble(scores::score).map(scale).max().orElse(0);
    List<Evidence> evidence = new ArrayList<>();
    Map<Integer, Integer> levels = levelsOf(matrix.blocksOfFailingTests(), scores);
    long exclusive =
        Arrays.stream(blocks).filter(block -> isOnlyFailing(matrix.byTest().counts(block))).count();
    for (int block : blocks) {
      // Scores are ratios: half of the best one is as far below it as a quarter is below half.
      double ratio =
          best == 0
              ? 0
              : Math.max(
                  0,
                  1
                      + Math.log(scale.applyAsDouble(scores.score(block)) / best)
                          / Math.log(WIDEST_RATIO));
      double strength = (2 * ratio + 1.0 / requireNonNull(levels.get(block))) / 3;
      evidence.add(
          new Evidence(
              EvidenceKind.COVERAGE, block, strength, describe(matrix.byTest().counts(block))));
      Counts counts = matrix.byTest().counts(block);
      if (counts.nf() == 0 && counts.ef() > 1) {
        evidence.add(
            new Evidence(EvidenceKind.EVERY_FAILURE, block, 1, "is run by every failing test"));
      }
      if (isOnlyFailing(counts)) {
        evidence.add(
            new Evidence(
                EvidenceKind.ONLY_FAILING,
                block,
                1.0 / exclusive,
                "is run by every failing test and by no passing one"));
      }
    }
    return evidence;
  }

  private static boolean isOnlyFailing(Counts counts) {
    return counts.ep() == 0 && counts.nf() == 0 && counts.np() > 0;
  }

  /** For each block, 1 if it has the best score, 2 if the second best, and so on. */
  private static Map<Integer, Integer> levelsOf(IndexSet blocks, Scores scores) {
    Map<Integer, Integer> levels = new HashMap<>();
    List<List<Integer>> ties =
        Scores.ties(Arrays.stream(blocks.toArray()).boxed().toList(), scores::score);
    for (int level = 0; level < ties.size(); level++) {
      for (int block : ties.get(level)) {
        levels.put(block, level + 1);
      }
    }
    return levels;
  }

  private static String describe(Counts c) {
    return "run by "
        + (int) c.ef()
        + " of "
        + (int) c.failing()
        + " failing and "
        + (int) c.ep()
        + " of "
        + (int) c.passing()
        + " passing tests";
  }
}
