package io.github.pafl.it;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.support.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Ranks spectra with known faults: checks the ranks against a reference, and compares techniques.
 */
final class SpectraBenchmark {
  private static final List<Formula> FOUR =
      List.of(Formula.OCHIAI, Formula.JACCARD, Formula.TARANTULA, Formula.SBI);

  private final List<FaultyVersion> versions;

  private SpectraBenchmark(List<FaultyVersion> versions) {
    this.versions = versions;
  }

  static void run(Path data, Path plots) throws IOException {
    SpectraBenchmark benchmark = new SpectraBenchmark(FaultyVersion.readAll(data));
    benchmark.checkReference();
    benchmark.compareTechniques(plots);
    benchmark.comparePairs();
    benchmark.comparePrograms();
    benchmark.compareFormulas();
  }

  private void checkReference() {
    List<String> differences = new ArrayList<>();
    for (FaultyVersion version : versions) {
      for (Formula formula : FOUR) {
        for (Technique technique : List.of(Technique.PLAIN, Technique.PAFL)) {
          String column = (technique == Technique.PAFL ? "pafl_" : "") + Names.of(formula);
          int rank = version.rank(technique, formula, formula);
          if (!Integer.toString(rank).equals(version.expectedRanks().get(column))) {
            differences.add(version.name() + " " + column + ": " + rank);
          }
        }
      }
    }
    if (!differences.isEmpty()) {
      throw new IllegalStateException("Ranks differ from the reference: " + differences);
    }
    System.out.printf(
        "All %d ranks of %d versions equal the reference.%n", 8 * versions.size(), versions.size());
  }

  private void compareTechniques(Path plots) throws IOException {
    System.out.println(
        "\n| Technique | Mean effort, % | Top 1 | Top 3 | Top 5 | Top 10 |\n|---|---|---|---|---|---|");
    Map<String, double[]> curves = new LinkedHashMap<>();
    for (Technique technique :
        List.of(
            Technique.PAFL,
            Technique.PLAIN,
            Technique.BAYES,
            Technique.SAFL,
            Technique.CLEANSING)) {
      int[] ranks = ranks(technique, Formula.OCHIAI, Formula.OCHIAI);
      double[] efforts = efforts(ranks);
      System.out.printf("| `%s` | %.1f |", Names.of(technique), mean(efforts));
      IntStream.of(1, 3, 5, 10)
          .forEach(
              k ->
                  System.out.printf(
                      " %d |", Arrays.stream(ranks).filter(rank -> rank <= k).count()));
      System.out.println();
      curves.put(Names.of(technique), found(efforts));
    }
    Map<String, double[]> byFormula = new LinkedHashMap<>();
    for (Formula formula : FOUR.subList(0, 3)) {
      byFormula.put(
          "pafl " + Names.of(formula), found(efforts(ranks(Technique.PAFL, formula, formula))));
      byFormula.put(
          "plain " + Names.of(formula), found(efforts(ranks(Technique.PLAIN, formula, formula))));
    }
    double[] percent = IntStream.rangeClosed(0, 100).asDoubleStream().toArray();
    new LineChart("Lines examined, %", "Faults found, %", percent)
        .panel("Techniques, with Ochiai", curves, 100)
        .panel("PAFL against plain", byFormula, 100)
        .write(plots.resolve("effort.svg"), 2);
  }

  private void comparePairs() {
    System.out.println(
        "\n| `formula` | `plain` | Extent: Ochiai | Jaccard | Tarantula | SBI |\n|---|---|---|---|---|---|");
    for (Formula formula : FOUR) {
      System.out.printf(
          "| `%s` | %.2f |", Names.of(formula), meanEffort(Technique.PLAIN, formula, formula));
      FOUR.forEach(
          extent -> System.out.printf(" %.2f |", meanEffort(Technique.PAFL, formula, extent)));
      System.out.println();
    }
  }

  private void comparePrograms() {
    System.out.println(
        "\n| Program | Versions | `plain` | `pafl` | Better | Same | Worse |\n|---|---|---|---|---|---|---|");
    Map<String, List<FaultyVersion>> programs =
        versions.stream()
            .collect(
                Collectors.groupingBy(FaultyVersion::program, TreeMap::new, Collectors.toList()));
    programs.forEach(
        (program, own) -> {
          SpectraBenchmark part = new SpectraBenchmark(own);
          int[] plain = part.ranks(Technique.PLAIN, Formula.OCHIAI, Formula.OCHIAI);
          int[] pafl = part.ranks(Technique.PAFL, Formula.OCHIAI, Formula.OCHIAI);
          System.out.printf(
              "| %s | %d | %.1f | %.1f |",
              program, own.size(), mean(part.efforts(plain)), mean(part.efforts(pafl)));
          for (int sign = -1; sign <= 1; sign++) {
            int wanted = sign;
            System.out.printf(
                " %d |",
                IntStream.range(0, own.size())
                    .filter(i -> Integer.signum(pafl[i] - plain[i]) == wanted)
                    .count());
          }
          System.out.println();
        });
  }

  private void compareFormulas() {
    System.out.println("\n| Formula | `plain` | `pafl` |\n|---|---|---|");
    for (Formula f : Formula.values()) {
      System.out.printf(
          "| `%s` | %.1f | %.1f |%n",
          Names.of(f), meanEffort(Technique.PLAIN, f, f), meanEffort(Technique.PAFL, f, f));
    }
  }

  private double meanEffort(Technique technique, Formula formula, Formula extent) {
    return mean(efforts(ranks(technique, formula, extent)));
  }

  private int[] ranks(Technique technique, Formula formula, Formula extent) {
    return versions.stream()
        .mapToInt(version -> version.rank(technique, formula, extent))
        .toArray();
  }

  private double[] efforts(int[] ranks) {
    return IntStream.range(0, ranks.length)
        .mapToDouble(i -> 100.0 * ranks[i] / versions.get(i).elements())
        .toArray();
  }

  /** For each whole percentage of effort, the percentage of faults found within it. */
  private static double[] found(double[] efforts) {
    return IntStream.rangeClosed(0, 100)
        .mapToDouble(
            limit ->
                100.0 * Arrays.stream(efforts).filter(e -> e <= limit).count() / efforts.length)
        .toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }
}
