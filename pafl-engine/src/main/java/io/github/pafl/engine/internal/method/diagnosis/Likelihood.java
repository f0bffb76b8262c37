package io.github.pafl.engine.internal.method.diagnosis;

import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import java.util.Arrays;
import java.util.List;

/**
 * How likely the tests' verdicts are, if a candidate's groups are the faults.
 *
 * <p>A candidate's goodness g is the share of passing tests among those that run any of it. A test
 * that runs t of its groups passes with the chance g^t.
 */
final class Likelihood {
  private final Conflicts conflicts;
  private final int failingTests;

  /** For each group of a candidate, the vectors with passing tests that ran it, as a bit set. */
  private final long[][] passingColumns;

  /** Bit k of each such vector's number of passing tests, so that tests are counted by the word. */
  private final long[][] testCountBits;

  Likelihood(CoverageMatrix matrix, Conflicts conflicts, List<int[]> candidates) {
    this.conflicts = conflicts;
    failingTests = Arrays.stream(conflicts.tests).sum();
    List<DistinctVector> passing =
        matrix.vectors().stream().filter(v -> v.passingTests() > 0).toList();
    int words = (passing.size() + 63) / 64;
    int mostTests = passing.stream().mapToInt(DistinctVector::passingTests).max().orElse(0);
    testCountBits = new long[32 - Integer.numberOfLeadingZeros(mostTests)][words];
    passingColumns = new long[conflicts.groups.size()][];
    long[][] columnOfBlock = new long[matrix.blockCount()][];
    for (int[] candidate : candidates) {
      for (int group : candidate) {
        if (passingColumns[group] == null) {
          passingColumns[group] = new long[words];
          columnOfBlock[conflicts.groups.get(group).get(0)] = passingColumns[group];
        }
      }
    }
    for (int i = 0; i < passing.size(); i++) {
      int word = i >> 6;
      long bit = 1L << i;
      passing
          .get(i)
          .blocks()
          .forEach(
              block -> {
                if (columnOfBlock[block] != null) {
                  columnOfBlock[block][word] |= bit;
                }
              });
      for (int k = 0; k < testCountBits.length; k++) {
        testCountBits[k][word] |= (passing.get(i).passingTests() >> k & 1) == 0 ? 0 : bit;
      }
    }
  }

  double logOf(int[] candidate) {
    long passingTests = passingTestsThatRunAny(candidate);
    if (passingTests == 0) {
      return 0; // Whatever runs it fails, as it did.
    }
    double logGoodness = -Math.log1p((double) failingTests / passingTests);
    long passingHits = 0;
    for (int group : candidate) {
      passingHits += conflicts.passing[group];
    }
    double log = passingHits * logGoodness;
    int[] failingByHits = failingTestsByHits(candidate);
    for (int t = 1; t < failingByHits.length; t++) {
      log += failingByHits[t] * Math.log(-Math.expm1(t * logGoodness));
    }
    return log;
  }

  private long passingTestsThatRunAny(int[] candidate) {
    long[] union = passingColumns[candidate[0]].clone();
    for (int i = 1; i < candidate.length; i++) {
      long[] column = passingColumns[candidate[i]];
      for (int w = 0; w < union.length; w++) {
        union[w] |= column[w];
      }
    }
    long tests = 0;
    for (int k = 0; k < testCountBits.length; k++) {
      for (int w = 0; w < union.length; w++) {
        tests += (long) Long.bitCount(union[w] & testCountBits[k][w]) << k;
      }
    }
    return tests;
  }

  /** For each t, the number of failing tests that run t of the candidate's groups. */
  private int[] failingTestsByHits(int[] candidate) {
    int[] hits = new int[conflicts.rows.length];
    for (int group : candidate) {
      long[] column = conflicts.columns[group];
      for (int w = 0; w < column.length; w++) {
        for (long word = column[w]; word != 0; word &= word - 1) {
          hits[w * 64 + Long.numberOfTrailingZeros(word)]++;
        }
      }
    }
    int[] tests = new int[candidate.length + 1];
    for (int row = 0; row < hits.length; row++) {
      tests[hits[row]] += conflicts.tests[row];
    }
    return tests;
  }
}
