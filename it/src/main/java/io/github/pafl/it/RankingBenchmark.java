package io.github.pafl.it;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.Suspect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Ranks 100,000 tests over 200,000 lines, from the tests' vectors to the sorted list. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx5g")
public class RankingBenchmark {
  private static final int TESTS = 100_000;
  private static final int LINES = 200_000;

  private final PlantedFaults run = PlantedFaults.realistic(TESTS, LINES, 1, 0.5, new Random(1));

  /** A bit for each test and line. */
  @State(Scope.Benchmark)
  public static class Matrix {
    private final List<BitSet> rows = new ArrayList<>();

    @Setup
    public void fill(RankingBenchmark benchmark) {
      for (IndexSet test : benchmark.run.tests()) {
        BitSet row = new BitSet(LINES);
        test.forEach(row::set);
        rows.add(row);
      }
      System.out.printf(
          "A test runs %.0f lines, and %d fail.%n",
          benchmark.run.tests().stream().mapToInt(IndexSet::size).average().orElse(0),
          benchmark.run.failed().cardinality());
    }
  }

  @Benchmark
  @Warmup(iterations = 2)
  @Measurement(iterations = 5)
  public List<Suspect> pafl() {
    return new Localizer(
            run.matrix(), new RankingOptions(Technique.PAFL, Formula.OCHIAI, Formula.OCHIAI))
        .rank();
  }

  @Benchmark
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  public double[] plainLoop(Matrix matrix) {
    int[][] counts = new int[2][LINES];
    for (int test = 0; test < TESTS; test++) {
      BitSet row = matrix.rows.get(test);
      int[] own = counts[run.failed().get(test) ? 0 : 1];
      for (int line = 0; line < LINES; line++) {
        own[line] += row.get(line) ? 1 : 0;
      }
    }
    double failing = run.failed().cardinality();
    return IntStream.range(0, LINES)
        .mapToDouble(
            line -> counts[0][line] / Math.sqrt(failing * (counts[0][line] + counts[1][line])))
        .sorted()
        .toArray();
  }
}
