package io.github.pafl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FormulaTest {
  /**
   * Each formula by hand: for ef 3, ep 2, nf 1, np 4; for ef 2 and nothing else; for no run at all.
   */
  private static final String WORKED =
      """
      AMPLE,           0.4166667, 1,        0
      ANDERBERG,       0.3333333, 1,        0
      ARITHMETIC_MEAN, 0.4081633, 0,        0
      BARINEL,         0.6,       1,        0
      COHEN,           0.4,       0,        0
      DICE,            1,         2,        0
      DSTAR,           3,         Infinity, 0
      EUCLID,          2.6457513, 1.4142136, 0
      FLEISS,          1.95,      0,        0
      GEOMETRIC_MEAN,  0.4082483, 0,        0
      GOODMAN,         0.3333333, 1,        0
      HAMANN,          0.4,       1,        0
      HAMMING,         7,         2,        0
      HARMONIC_MEAN,   0.8166667, 0,        0
      JACCARD,         0.5,       1,        0
      KULCZYNSKI1,     1,         Infinity, 0
      KULCZYNSKI2,     0.675,     1,        0
      M1,              2.3333333, Infinity, 0
      M2,              0.2307692, 1,        0
      OCHIAI,          0.6708204, 1,        0
      OCHIAI2,         0.4898979, 0,        0
      OP2,             2.7142857, 2,        0
      OVERLAP,         3,         Infinity, 0
      ROGERS_TANIMOTO, 0.5384615, 1,        0
      ROGOT1,          0.3484848, 0.25,     0
      ROGOT2,          0.7041667, 0.5,      0
      RUSSELL_RAO,     0.3,       1,        0
      SBI,             0.6,       1,        0
      SCOTT,           0.3939394, 0,        0
      SIMPLE_MATCHING, 0.7,       1,        0
      SOKAL,           0.8235294, 1,        0
      SORENSEN_DICE,   0.6666667, 1,        0
      TARANTULA,       0.6923077, 1,        0
      WONG1,           3,         2,        0
      WONG2,           1,         2,        0
      WONG3,           1,         2,        0
      ZOLTAR,          0.0004496, 1,        0
      """;

  @ParameterizedTest
  @CsvSource(textBlock = WORKED)
  void equalsTheHandWorkedCases(Formula formula, double usual, double onlyFailing, double noRuns) {
    assertThat(formula.score(3, 2, 1, 4)).isCloseTo(usual, within(1e-7));
    assertThat(formula.score(2, 0, 0, 0)).isCloseTo(onlyFailing, within(1e-7));
    assertThat(formula.score(0, 0, 0, 0)).isEqualTo(noRuns);
  }

  @Test
  void everyFormulaHasACase() {
    assertThat(WORKED.lines().map(row -> Formula.valueOf(row.substring(0, row.indexOf(',')))))
        .containsExactlyInAnyOrder(Formula.values())
        .hasSize(34 + 3);
  }

  @ParameterizedTest
  @CsvSource({
    "WONG3, 3 7 0 9, 0.5", "WONG3, 3 110 0 0, 0.1", "ZOLTAR, 0 2 1 1, 0", "ZOLTAR, 2 2 0 1, 0.5",
    "AMPLE, 1 3 3 1, 0.5", "AMPLE, 1 0 1 0, 0.5", "TARANTULA, 1 0 3 0, 1", "OVERLAP, 0 1 1 1, 0",
    "OVERLAP, 1 5 0 1, Infinity", "GEOMETRIC_MEAN, 1 2 0 0, 0", "BARINEL, 0 0 2 2, 0"
  })
  void otherBranchesAndZeroDenominators(Formula formula, String counts, double expected) {
    double[] c = Arrays.stream(counts.split(" ")).mapToDouble(Double::parseDouble).toArray();

    assertThat(formula.score(c[0], c[1], c[2], c[3])).isCloseTo(expected, within(1e-12));
  }

  @ParameterizedTest
  @EnumSource
  void noScoreIsNaNOrInfinitelyLow(Formula formula) {
    for (int counts = 0; counts < 256; counts++) {
      assertThat(formula.score(counts & 3, counts >> 2 & 3, counts >> 4 & 3, counts >> 6))
          .isNotNaN()
          .isGreaterThan(Double.NEGATIVE_INFINITY);
    }
  }
}
