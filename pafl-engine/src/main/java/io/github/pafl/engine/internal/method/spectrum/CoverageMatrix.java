package io.github.pafl.engine.internal.method.spectrum;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The spectrum of a test run: which blocks each test ran, with equal rows collapsed. */
public final class CoverageMatrix {
  private final int blockCount;
  private final List<DistinctVector> vectors;
  private final Tally tests;
  private final Tally distinct;

  private CoverageMatrix(int blockCount, List<DistinctVector> vectors) {
    this.blockCount = blockCount;
    this.vectors = vectors;
    distinct =
        new Tally(blockCount).plus(vectors, v -> v.failed() ? 1 : 0, v -> v.failed() ? 0 : 1);
    // Only the vectors that several tests share are counted a second time.
    tests =
        distinct.plus(
            vectors,
            v -> v.failingTests() - (v.failed() ? 1 : 0),
            v -> v.passingTests() - (v.failed() ? 0 : 1));
  }

  public int blockCount() {
    return blockCount;
  }

  public List<DistinctVector> vectors() {
    return vectors;
  }

  /** Counts in which each test is a run. */
  public Tally byTest() {
    return tests;
  }

  /** Counts in which each distinct vector is a run. */
  public Tally byVector() {
    return distinct;
  }

  public IndexSet blocksOfFailingTests() {
    IndexSet.Builder union = new IndexSet.Builder();
    vectors.stream().filter(DistinctVector::failed).forEach(v -> union.addAll(v.blocks()));
    return union.build();
  }

  /** Collects tests one at a time. */
  public static final class Builder {
    private final Map<IndexSet, DistinctVector> vectors = new LinkedHashMap<>();

    public Builder add(IndexSet coverage, boolean failed) {
      return add(new DistinctVector(coverage, failed ? 1 : 0, failed ? 0 : 1));
    }

    /** Adds all the tests that a vector counts. */
    public Builder add(DistinctVector tests) {
      if (tests.failingTests() + tests.passingTests() == 0) {
        return this;
      }
      vectors.merge(
          tests.blocks(),
          tests,
          (a, b) ->
              new DistinctVector(
                  a.blocks(),
                  a.failingTests() + b.failingTests(),
                  a.passingTests() + b.passingTests()));
      return this;
    }

    public CoverageMatrix build(int blockCount) {
      for (IndexSet coverage : vectors.keySet()) {
        if (coverage.limit() > blockCount) {
          throw new IllegalArgumentException(
              "A test ran block " + (coverage.limit() - 1) + " of only " + blockCount);
        }
      }
      return new CoverageMatrix(blockCount, List.copyOf(vectors.values()));
    }
  }
}
