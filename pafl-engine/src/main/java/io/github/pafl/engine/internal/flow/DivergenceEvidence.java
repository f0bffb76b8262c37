package io.github.pafl.engine.internal.flow;

import io.github.pafl.engine.internal.coverage.NearestPassing;
import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.evidence.MeanEvidence;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.spectrum.DistinctVector;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Suspects the lines at which a failing run differs from the passing runs that are most like it.
 */
public final class DivergenceEvidence {
  private static final int FAILING_PATHS = 10;
  private static final int NEIGHBOURS = 5;

  private DivergenceEvidence() {}

  public static List<Evidence> of(CoverageMatrix matrix, Structure structure) {
    List<BlockSet> failing =
        matrix.vectors().stream()
            .filter(DistinctVector::failed)
            .map(DistinctVector::blocks)
            .sorted(Comparator.comparingInt(BlockSet::hashCode))
            .limit(FAILING_PATHS)
            .toList();
    MeanEvidence findings = new MeanEvidence(failing.size());
    for (BlockSet run : failing) {
      List<BlockSet> nearest = NearestPassing.mostSimilar(run, matrix, NEIGHBOURS);
      run.forEach(
          block -> {
            int[] next = structure.successorsOf(block);
            long skipping = nearest.stream().filter(other -> !other.contains(block)).count();
            long turning =
                nearest.stream()
                    .filter(
                        other ->
                            other.contains(block)
                                && Arrays.stream(next)
                                    .anyMatch(each -> other.contains(each) != run.contains(each)))
                    .count();
            long differing = Math.max(skipping, turning);
            if (differing > 0) {
              findings.add(
                  EvidenceKind.DIVERGENCE,
                  block,
                  (double) differing / NEIGHBOURS,
                  (skipping >= turning ? "is not on " : "goes another way on ")
                      + (nearest.size() == 1
                          ? "the nearest passing path"
                          : differing + " of the " + nearest.size() + " nearest passing paths"));
            }
          });
    }
    return findings.all();
  }
}
