package io.github.pafl.it;

import io.github.pafl.engine.Diagnoses;
import io.github.pafl.engine.Diagnosis;
import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.method.diagnosis.Bayes;
import io.github.pafl.engine.internal.method.diagnosis.SearchBounds;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** The bounded search for diagnoses: its time at scale, and what the bounds cost in accuracy. */
final class DiagnosisBenchmark {
  private static final double PRIOR = RankingOptions.DEFAULT_PRIOR;
  private static final int SCALE_SEEDS = 20;
  private static final int AGREEMENT_SEEDS = 100;

  private DiagnosisBenchmark() {}

  static void runAtScale() {
    System.out.println(
        "| g | Density, % | Failing tests | Median, s | Slowest, s | Against `pafl` | Planted faults are best |\n|---|---|---|---|---|---|---|");
    DoubleStream.of(0.1, 0.5, 0.9).forEach(DiagnosisBenchmark::atScale);
  }

  static void runAgreement() {
    System.out.println(
        "| Lines | Tests | Faults | r | g | Median diagnoses | Cut short | Same best |\n|---|---|---|---|---|---|---|---|");
    agreement(20, 100, 5, 0.6, 0.1);
    agreement(30, 100, 5, 0.3, 0.5);
    agreement(30, 300, 5, 0.3, 0.9);
    agreement(40, 60, 3, 0.2, 0.1);
  }

  private static void atScale(double goodness) {
    double[] seconds = new double[SCALE_SEEDS];
    double[] ratios = new double[SCALE_SEEDS];
    double[] failing = new double[SCALE_SEEDS];
    double density = 0;
    int planted = 0;
    for (int seed = 0; seed < SCALE_SEEDS; seed++) {
      PlantedFaults program = PlantedFaults.realistic(10_000, 50_000, 5, goodness, random(seed));
      long start = System.nanoTime();
      Diagnoses<Integer> found =
          Bayes.diagnose(program.matrix(), PRIOR, SearchBounds.DEFAULT).diagnoses();
      long diagnosed = System.nanoTime();
      new Localizer(
              program.matrix(), new RankingOptions(Technique.PAFL, Formula.OCHIAI, Formula.OCHIAI))
          .rank();
      seconds[seed] = (diagnosed - start) / 1e9;
      ratios[seed] = (double) (diagnosed - start) / (System.nanoTime() - diagnosed);
      failing[seed] = program.failed().cardinality();
      density +=
          100
              * program.tests().stream().mapToInt(IndexSet::size).average().orElseThrow()
              / program.blocks()
              / SCALE_SEEDS;
      planted += program.areBestOf(found) ? 1 : 0;
    }
    System.out.printf(
        "| %.1f | %.1f | %.0f | %.2f | %.2f | %.1f× | %d of %d |%n",
        goodness,
        density,
        median(failing),
        median(seconds),
        Arrays.stream(seconds).max().orElseThrow(),
        median(ratios),
        planted,
        SCALE_SEEDS);
  }

  private static void agreement(int lines, int tests, int faults, double r, double goodness) {
    double[] sizes = new double[AGREEMENT_SEEDS];
    int cut = 0;
    int same = 0;
    for (int seed = 0; seed < AGREEMENT_SEEDS; seed++) {
      CoverageMatrix matrix =
          PlantedFaults.uniform(tests, lines, faults, r, goodness, random(seed)).matrix();
      Diagnoses<Integer> bounded = Bayes.diagnose(matrix, PRIOR, SearchBounds.DEFAULT).diagnoses();
      Diagnoses<Integer> all = Bayes.diagnose(matrix, PRIOR, SearchBounds.NONE).diagnoses();
      if (!all.complete()) {
        throw new IllegalStateException("The unbounded search did not finish.");
      }
      sizes[seed] = all.mostLikelyFirst().size();
      cut += bounded.complete() ? 0 : 1;
      same += best(bounded).equals(best(all)) ? 1 : 0;
    }
    System.out.printf(
        "| %d | %d | %d | %.1f | %.1f | %,.0f | %d%% | %d%% |%n",
        lines,
        tests,
        faults,
        r,
        goodness,
        median(sizes),
        100 * cut / AGREEMENT_SEEDS,
        100 * same / AGREEMENT_SEEDS);
  }

  /** Neighbouring seeds would give {@link Random} nearly the same first numbers. */
  static Random random(int seed) {
    return new Random(new SplittableRandom(seed).nextLong());
  }

  private static Optional<List<List<Integer>>> best(Diagnoses<Integer> diagnoses) {
    return diagnoses.mostLikelyFirst().stream().findFirst().map(Diagnosis::faults);
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
