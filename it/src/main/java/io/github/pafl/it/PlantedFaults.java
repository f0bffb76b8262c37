package io.github.pafl.it;

import io.github.pafl.engine.Diagnoses;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random tests of a program with faults at known blocks. */
record PlantedFaults(List<IndexSet> tests, BitSet failed, List<Integer> faults, int blocks) {
  private static final int BLOCK_LINES = 4;
  private static final int METHOD_LINES = 20;
  private static final int CALLS = 120;
  private static final int MIN_TESTS_OF_A_FAULT = 20;

  /**
   * The slides' model: each test runs each block with the chance r.
   *
   * @param goodness the chance that a fault behaves when it is run
   */
  static PlantedFaults uniform(
      int testCount, int blocks, int faultCount, double r, double goodness, Random random) {
    List<IndexSet> tests =
        Stream.generate(
                () ->
                    IndexSet.of(
                        IntStream.range(0, blocks).filter(b -> random.nextDouble() < r).toArray()))
            .limit(testCount)
            .toList();
    return judge(
        tests,
        random.ints(0, blocks).distinct().limit(faultCount).boxed().toList(),
        blocks,
        goodness,
        random);
  }

  /**
   * A program of methods, a few of which most tests call and most of which few do. Past its first
   * block of lines, each block of a method runs on half of the calls.
   */
  static PlantedFaults realistic(
      int testCount, int lines, int faultCount, double goodness, Random random) {
    int methods = lines / METHOD_LINES;
    int[] runBy = new int[lines];
    List<IndexSet> tests = new ArrayList<>();
    IndexSet.Builder ran = new IndexSet.Builder();
    for (int test = 0; test < testCount; test++) {
      for (int call = 0; call < CALLS; call++) {
        int method = (int) Math.pow(methods + 1, random.nextDouble()) - 1; // Zipf's law.
        for (int start = 0; start < METHOD_LINES; start += BLOCK_LINES) {
          int first = method * METHOD_LINES + start;
          if (start == 0 || random.nextBoolean()) {
            IntStream.range(first, first + BLOCK_LINES).forEach(ran::add);
          }
        }
      }
      tests.add(ran.build());
      tests.get(test).forEach(line -> runBy[line]++);
    }
    List<Integer> faults =
        random
            .ints(0, lines)
            .filter(line -> runBy[line] >= MIN_TESTS_OF_A_FAULT)
            .distinct()
            .limit(faultCount)
            .boxed()
            .toList();
    return judge(tests, faults, lines, goodness, random);
  }

  CoverageMatrix matrix() {
    CoverageMatrix.Builder builder = new CoverageMatrix.Builder();
    IntStream.range(0, tests.size())
        .forEach(test -> builder.add(tests.get(test), failed.get(test)));
    return builder.build(blocks);
  }

  /** Whether the best diagnosis is the planted faults and nothing else. */
  boolean areBestOf(Diagnoses<Integer> diagnoses) {
    return diagnoses.mostLikelyFirst().stream()
        .limit(1)
        .anyMatch(
            best ->
                best.faults().size() == faults.size()
                    && faults.stream()
                        .allMatch(
                            f -> best.faults().stream().anyMatch(group -> group.contains(f))));
  }

  private static PlantedFaults judge(
      List<IndexSet> tests, List<Integer> faults, int blocks, double goodness, Random random) {
    BitSet failed = new BitSet();
    for (int test = 0; test < tests.size(); test++) {
      long run = faults.stream().filter(tests.get(test)::contains).count();
      failed.set(test, random.nextDouble() >= Math.pow(goodness, (double) run));
    }
    return new PlantedFaults(tests, failed, faults, blocks);
  }
}
