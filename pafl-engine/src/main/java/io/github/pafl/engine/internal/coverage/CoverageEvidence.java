package io.github.pafl.engine.internal.coverage;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.evidence.Scores;
import io.github.pafl.engine.internal.spectrum.Counts;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import java.util.ArrayList;
import java.util.List;

/** States a coverage score as the test counts behind it. */
public final class CoverageEvidence {
  private CoverageEvidence() {}

  /** Evidence for each block that a failing test ran. */
  public static List<Evidence> of(CoverageMatrix matrix, Scores scores) {
    List<Evidence> evidence = new ArrayList<>();
    for (int block : matrix.blocksOfFailingTests().toArray()) {
      String text = describe(matrix.byTest().counts(block));
      evidence.add(new Evidence(EvidenceKind.COVERAGE, block, scores.score(block), text));
    }
    return evidence;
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
