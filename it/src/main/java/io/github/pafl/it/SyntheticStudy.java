package io.github.pafl.it;

import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The study of Abreu, Zoeteweij and van Gemund (2008): wasted effort against the number of tests.
 */
final class SyntheticStudy {
  private static final int BLOCKS = 20;
  private static final double R = 0.6;
  private static final int SEEDS = 200;
  private static final int[] TESTS = {5, 10, 20, 30, 50, 75, 100, 150, 200, 300, 400, 500};
  private static final List<Integer> TABULATED = List.of(20, 100, 500);

  private SyntheticStudy() {}

  static void run(Path plots) throws IOException {
    Map<String, RankingOptions> rivals = new LinkedHashMap<>();
    rivals.put("bayes", new RankingOptions(Technique.BAYES, Formula.OCHIAI, Formula.OCHIAI));
    rivals.put("ochiai", new RankingOptions(Technique.PLAIN, Formula.OCHIAI, Formula.OCHIAI));
    rivals.put(
        "tarantula", new RankingOptions(Technique.PLAIN, Formula.TARANTULA, Formula.TARANTULA));
    LineChart chart =
        new LineChart(
            "Tests", "Healthy blocks examined", Arrays.stream(TESTS).asDoubleStream().toArray());
    System.out.println("| g | Faults | 20 tests | 100 tests | 500 tests |\n|---|---|---|---|---|");
    for (double goodness : new double[] {0.1, 0.9}) {
      for (int faults : new int[] {1, 2, 5}) {
        Map<String, double[]> curves = new LinkedHashMap<>();
        rivals.forEach(
            (name, options) ->
                curves.put(
                    name,
                    Arrays.stream(TESTS)
                        .mapToDouble(n -> meanWaste(n, faults, goodness, options))
                        .toArray()));
        chart.panel(
            "g = " + goodness + ", " + faults + (faults == 1 ? " fault" : " faults"), curves, 15);
        System.out.printf("| %.1f | %d |", goodness, faults);
        for (int tests : TABULATED) {
          int at = Arrays.binarySearch(TESTS, tests);
          System.out.print(
              curves.values().stream()
                  .map(curve -> "%.1f".formatted(curve[at]))
                  .collect(joining(" / ", " ", " |")));
        }
        System.out.println();
      }
    }
    chart.write(plots.resolve("wasted-effort.svg"), 3);
  }

  private static double meanWaste(int tests, int faults, double goodness, RankingOptions options) {
    return IntStream.range(0, SEEDS)
        .mapToObj(
            seed ->
                PlantedFaults.uniform(
                    tests, BLOCKS, faults, R, goodness, DiagnosisBenchmark.random(seed)))
        .mapToDouble(program -> waste(program, options))
        .average()
        .orElseThrow();
  }

  /** The healthy blocks examined before all faults are found, with each tie in random order. */
  private static double waste(PlantedFaults program, RankingOptions options) {
    int[] ranks = new int[BLOCKS];
    Arrays.fill(ranks, BLOCKS);
    new Localizer(program.matrix(), options)
        .rank()
        .forEach(suspect -> ranks[suspect.place().block()] = suspect.place().rank());
    int last = program.faults().stream().mapToInt(fault -> ranks[fault]).max().orElseThrow();
    long tiedFaults = program.faults().stream().filter(fault -> ranks[fault] == last).count();
    double waste = 0;
    for (int block = 0; block < BLOCKS; block++) {
      if (!program.faults().contains(block) && ranks[block] <= last) {
        waste += ranks[block] < last ? 1 : tiedFaults / (tiedFaults + 1.0);
      }
    }
    return waste;
  }
}
