package io.github.pafl.engine.internal.coverage;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.evidence.Scores;
import io.github.pafl.engine.internal.spectrum.Counts;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** States a coverage score as the test counts behind it. */
public final class CoverageEvidence {
  private CoverageEvidence() {}

  /** Evidence for each block that a failing test ran. */
  public static List<Evidence> of(CoverageMatrix matrix, Scores scores) {
    int[] blocks = matrix.blocksOfFailingTests().toArray();
    DoubleUnaryOperator scale =
        unitScale(Arrays.stream(blocks).mapToDouble(scores::score).toArray());
    List<Evidence> evidence = new ArrayList<>();
    for (int block : blocks) {
      double strength = scale.applyAsDouble(scores.score(block));
      evidence.add(
          new Evidence(
              EvidenceKind.COVERAGE, block, strength, describe(matrix.byTest().counts(block))));
    }
    return evidence;
  }

  /** Leaves scores from 0 to 1 as they are, and fits those of other formulas into that range. */
  private static DoubleUnaryOperator unitScale(double[] scores) {
    double low = Arrays.stream(scores).filter(Double::isFinite).reduce(0, Math::min);
    double high = Arrays.stream(scores).filter(Double::isFinite).reduce(1, Math::max);
    // Infinite scores get the upper half to themselves.
    double range = (high - low) * (Arrays.stream(scores).allMatch(Double::isFinite) ? 1 : 2);
    return score -> Math.min(1, (score - low) / range);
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
