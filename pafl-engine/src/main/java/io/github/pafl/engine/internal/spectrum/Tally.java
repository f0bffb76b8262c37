package io.github.pafl.engine.internal.spectrum;

/** For each block, how many failing and passing runs executed it. */
public final class Tally {
  private final int[] failing;
  private final int[] passing;
  private int failingRuns;
  private int passingRuns;

  Tally(int blockCount) {
    failing = new int[blockCount];
    passing = new int[blockCount];
  }

  void add(BlockSet blocks, int failed, int passed) {
    failingRuns += failed;
    passingRuns += passed;
    if (failed > 0) {
      blocks.forEach(block -> failing[block] += failed);
    }
    if (passed > 0) {
      blocks.forEach(block -> passing[block] += passed);
    }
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
}
