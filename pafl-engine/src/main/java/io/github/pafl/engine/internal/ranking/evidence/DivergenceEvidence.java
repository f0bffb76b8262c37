package io.github.pafl.engine.internal.ranking.evidence;

import io.github.pafl.engine.internal.method.coverage.NearestPassing;
import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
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
    List<IndexSet> failing =
        matrix.vectors().stream()
            .filter(DistinctVector::failed)
            .map(DistinctVector::blocks)
            .sorted(Comparator.comparingInt(IndexSet::hashCode))
            .limit(FAILING_PATHS)
            .toList();
    MeanEvidence findings = new MeanEvidence(failing.size());
    for (IndexSet run : failing) {
      List<IndexSet> nearest = NearestPassing.mostSimilar(run, matrix, NEIGHBOURS);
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
                  (skipping >= turning ? "is skipped by " : "goes another way in ")
                      + (nearest.size() == 1
                          ? "the most similar passing test"
                          : differing + " of " + nearest.size() + " similar passing tests"));
            }
          });
    }
    return findings.all();
  }
}
