package io.github.pafl.engine.internal.method.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.Mid;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Order;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MidExampleTest {
  private static final IndexSet BLOCKS = IndexSet.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  private static final int[][] COLUMNS = {{1, 10}, {2}, {3}, {4}, {6, 8}, {5, 9}};

  private final CoverageMatrix mid = Mid.matrix();

  @ParameterizedTest
  @CsvSource({
    "PLAIN, OCHIAI,    .58 .58 .58 .33 .26 0, 4",
    "PAFL,  OCHIAI,    .77 .67 .58 .41 .41 0, 2",
    "PLAIN, JACCARD,   .33 .40 .33 .20 .14 0, 4",
    "PAFL,  JACCARD,   .60 .50 .33 .25 .25 0, 2",
    "PLAIN, TARANTULA, .50 .67 1   .50 .33 0, 5",
    "PAFL,  TARANTULA, .50 .57 1   .40 .40 0, 4",
    "PLAIN, SBI,       .33 .50 1   .33 .20 0, 5",
    "PAFL,  SBI,       .60 .67 1   .50 .50 0, 4"
  })
  void reproducesTheTable(Technique technique, Formula formula, String row, int rankOfFault) {
    Scores scores =
        technique == Technique.PAFL
            ? Pafl.scores(mid, formula, formula)
            : Plain.scores(mid, formula);

    String[] expected = row.split(" +");
    for (int column = 0; column < COLUMNS.length; column++) {
      for (int block : COLUMNS[column]) {
        assertThat(scores.score(block))
            .as("b%d", block)
            .isCloseTo(Double.parseDouble(expected[column]), within(0.005));
      }
    }
    assertThat(rank(scores, 10)).isEqualTo(rankOfFault);
  }

  @Test
  void failingExtentsUnderSbi() {
    assertThat(mid.vectors())
        .extracting(vector -> Pafl.failingExtent(mid, vector, Formula.SBI))
        .containsExactly(1.0, 0.5, 0.25, 0.0, 0.0);
  }

  @Test
  void theTieBreakLiftsBlockFourAboveSixAndEight() {
    Scores scores = Pafl.scores(mid, Formula.SBI, Formula.SBI);

    assertThat(scores.tieBreak(10)).isCloseTo(0.58, within(0.005));
    assertThat(List.of(rank(scores, 4), rank(scores, 6), rank(scores, 8))).containsExactly(5, 7, 7);
  }

  @Test
  void theTwoFormulasAreIndependent() {
    Scores scores = Pafl.scores(mid, Formula.JACCARD, Formula.SBI);

    assertThat(scores.score(4)).isEqualTo(0.25);
    assertThat(scores.tieBreak(4)).isEqualTo(0.5);
  }

  private static int rank(Scores scores, int block) {
    return Order.of(BLOCKS, scores).stream()
        .filter(place -> place.block() == block)
        .findFirst()
        .orElseThrow()
        .rank();
  }
}
