package io.github.pafl.engine.internal.investigation.mutation;

import io.github.pafl.engine.internal.run.TestCase;
import java.util.Comparator;
import java.util.List;

/**
 * A mutant that has mended some failures, and broken no test in a sample.
 *
 * @param rank of its statement among the suspects, from 0
 * @param checked whether the mended test reached an assertion
 */
record Candidate(
    ParsedSource source, Mutant mutant, List<TestCase> mended, int rank, boolean checked) {
  /** What mends the most, and then the most natural on the likeliest line. */
  static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingInt((Candidate each) -> -each.mended.size())
          .thenComparingDouble(each -> -each.mutant.promise() / Math.sqrt(1.0 + each.rank))
          .thenComparingInt(each -> each.mutant.text().length());

  /**
   * False if all that is known of it is that it skips the code under test, or feigns its result.
   */
  boolean isFix(boolean anyPassingTest) {
    Operator operator = mutant.operator();
    return operator != Operator.VALUE
        && (operator.removesCode() ? checked && anyPassingTest : checked || anyPassingTest);
  }
}
