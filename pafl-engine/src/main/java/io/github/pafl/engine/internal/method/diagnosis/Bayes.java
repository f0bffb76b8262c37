package io.github.pafl.engine.internal.method.diagnosis;

import io.github.pafl.engine.Diagnoses;
import io.github.pafl.engine.Diagnosis;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The diagnoses of a spectrum with their posteriors.
 *
 * @param scores for each block, the sum of the posteriors of the diagnoses that hold it
 */
public record Bayes(Diagnoses<Integer> diagnoses, Scores scores) {
  @SuppressWarnings("ArrayRecordComponent") // Never compared for equality.
  private record Weighed(int[] groups, double log) {}

  /** Below this, a double has lost digits or is 0. */
  private static final double TINY = 1e-290;

  public static Bayes diagnose(CoverageMatrix matrix, double prior, SearchBounds bounds) {
    if (!(prior > 0 && prior < 1)) {
      throw new IllegalArgumentException("The prior must lie between 0 and 1, but is " + prior);
    }
    Conflicts conflicts = new Conflicts(matrix);
    HittingSets search = new HittingSets(conflicts, bounds);
    Likelihood likelihood = new Likelihood(matrix, conflicts, search.sets());
    // Of the prior p^|d| (1-p)^(M-|d|), the factor (1-p)^M is common to all and cancels.
    double logOdds = Math.log(prior / (1 - prior));
    List<Weighed> weighed =
        search.sets().stream()
            .map(set -> new Weighed(set, set.length * logOdds + likelihood.logOf(set)))
            .sorted(
                Comparator.comparingDouble((Weighed w) -> -w.log())
                    .thenComparing(Weighed::groups, Arrays::compare))
            .toList();
    double best = weighed.isEmpty() ? 0 : weighed.get(0).log();
    double total = weighed.stream().mapToDouble(w -> Math.exp(w.log() - best)).sum();

    List<Diagnosis<Integer>> diagnoses = new ArrayList<>();
    double[] sums = new double[conflicts.groups.size()];
    double[] bestLogs = new double[sums.length];
    Arrays.fill(bestLogs, Double.NEGATIVE_INFINITY);
    for (Weighed candidate : weighed) {
      double posterior = Math.exp(candidate.log() - best) / total;
      diagnoses.add(
          new Diagnosis<>(
              posterior,
              Arrays.stream(candidate.groups()).mapToObj(conflicts.groups::get).toList()));
      for (int group : candidate.groups()) {
        sums[group] += posterior;
        bestLogs[group] = Math.max(bestLogs[group], candidate.log());
      }
    }
    return new Bayes(
        new Diagnoses<>(diagnoses, search.isComplete()),
        scores(matrix.blockCount(), conflicts.groups, sums, bestLogs));
  }

  private static Scores scores(
      int blockCount, List<List<Integer>> groups, double[] sums, double[] bestLogs) {
    double[] scores = new double[blockCount];
    double[] tieBreaks = new double[blockCount];
    for (int group = 0; group < sums.length; group++) {
      for (int block : groups.get(group)) {
        // Posteriors too small for a double still have an order.
        scores[block] = sums[group] < TINY ? 0 : Math.min(1, sums[group]);
        tieBreaks[block] = sums[group] < TINY ? bestLogs[group] : 0;
      }
    }
    return new Scores(scores, tieBreaks);
  }
}
