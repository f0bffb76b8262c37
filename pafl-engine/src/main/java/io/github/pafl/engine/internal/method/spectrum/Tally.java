package io.github.pafl.engine.internal.method.spectrum;

import java.util.List;
import java.util.function.ToIntFunction;

/** For each block, how many failing and passing runs executed it. */
public final class Tally {
  private final int[] failing;
  private final int[] passing;
  private final int failingRuns;
  private final int passingRuns;

  /** Has no runs yet. */
  Tally(int blockCount) {
    this(new int[blockCount], new int[blockCount], 0, 0);
  }

  private Tally(int[] failing, int[] passing, int failingRuns, int passingRuns) {
    this.failing = failing;
    this.passing = passing;
    this.failingRuns = failingRuns;
    this.passingRuns = passingRuns;
  }

  /** With more runs. The functions say how many failing and passing ones each vector adds. */
  Tally plus(
      List<DistinctVector> vectors,
      ToIntFunction<DistinctVector> failed,
      ToIntFunction<DistinctVector> passed) {
    return new Tally(
        plus(failing, vectors, failed),
        plus(passing, vectors, passed),
        failingRuns + vectors.stream().mapToInt(failed).sum(),
        passingRuns + vectors.stream().mapToInt(passed).sum());
  }

  public int failingRuns() {
    return failingRuns;
  }

  public int passingRuns() {
    return passingRuns;
  }

  public Counts counts(int block) {
    return new Counts(
        failing[block], passing[block], failingRuns - failing[block], passingRuns - passing[block]);
  }

  private static int[] plus(
      int[] counts, List<DistinctVector> vectors, ToIntFunction<DistinctVector> runs) {
    BlockCounter counter = new BlockCounter(counts);
    vectors.forEach(vector -> counter.add(vector.blocks(), runs.applyAsInt(vector)));
    return counter.counts();
  }
}
