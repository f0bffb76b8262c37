package io.github.pafl.engine.internal.method.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuestionsTest {
  /**
   * Four steps on four lines. Call 0 spans all, call 1 the first two, and call 2 the first alone.
   */
  private final Questions questions =
      new Questions(
          List.of(
              new Questions.Call(0, 3, 0, 0, 1),
              new Questions.Call(0, 1, 1, 1, 1),
              new Questions.Call(0, 0, 2, 2, 1)),
          new int[] {0, 1, 2, 3},
          new double[] {0.25, 0.25, 0.25, 0.25});

  @Test
  void theFirstQuestionHalvesTheChancesAndTheNextGoesInsideAWrongCall() {
    assertThat(questions.next(Map.of())).hasValue(1);
    assertThat(questions.next(Map.of(1, Questions.Answer.NO))).hasValue(2);
    // After a yes, line 0 keeps 0.2 / 2.28, and 2 p (1 - p) = 0.16 is just worth a question.
    assertThat(questions.next(Map.of(1, Questions.Answer.YES))).hasValue(2);
    assertThat(questions.next(Map.of(1, Questions.Answer.YES, 2, Questions.Answer.YES))).isEmpty();
  }

  @Test
  void oneOfTwoCallsThatRanTheSameLinesIsNotAskedAbout() {
    Questions twins =
        new Questions(
            List.of(new Questions.Call(0, 1, 0, 0, 1), new Questions.Call(2, 3, 0, 1, 1)),
            new int[] {0, 1, 0, 1},
            new double[] {0.25, 0.25, 0.25, 0.25});

    assertThat(twins.next(Map.of())).isEmpty();
  }

  @Test
  void anAnswerIsWeighedByBayesRule() {
    Map<Integer, Double> chances = questions.chances(Map.of(1, Questions.Answer.NO));

    assertThat(chances.get(0)).isCloseTo(0.8 / (2 * 0.8 + 2 * 0.06), within(1e-12));
    assertThat(chances.get(3)).isCloseTo(0.06 / (2 * 0.8 + 2 * 0.06), within(1e-12));
    assertThat(questions.chances(Map.of(1, Questions.Answer.UNKNOWN)).values()).containsOnly(0.25);
  }

  @Test
  void linesOfTheRunKeepTheirSumAndOthersStay() {
    Map<Integer, Double> lines = new HashMap<>(Map.of(0, 0.1, 3, 0.3, 9, 0.2));

    questions.weigh(lines, Map.of(1, Questions.Answer.NO));

    // Line 0 is inside the wrong call, and line 3 is not: 0.1 * 0.8 against 0.3 * 0.06.
    assertThat(lines.get(0)).isCloseTo(0.4 * 0.08 / 0.098, within(1e-12));
    assertThat(lines.get(3)).isCloseTo(0.4 * 0.018 / 0.098, within(1e-12));
    assertThat(lines.get(9)).isEqualTo(0.2);
  }

  @Test
  void noAnswersLoseALine() {
    Random random = new Random(3);
    for (int turn = 0; turn < 50; turn++) {
      Map<Integer, Questions.Answer> answers = new HashMap<>();
      IntStream.range(0, 3)
          .forEach(call -> answers.put(call, Questions.Answer.values()[random.nextInt(3)]));

      assertThat(questions.chances(answers).values()).hasSize(4).allMatch(chance -> chance > 0);
      assertThat(questions.next(answers)).isEmpty();
    }
  }
}
