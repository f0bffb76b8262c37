package io.github.pafl.engine.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.ScriptedRunner;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelperJvmsTest {
  private static final TestId ID = TestId.of("p.T", "fails");
  private static final TestCase TEST =
      new TestCase(
          0,
          new TestResult(ID, Outcome.FAILED, true, new Failure("p.E", "wrong", "p.E"), null),
          ID,
          List.of("wrong"),
          "",
          "",
          List.of());

  private final Budget budget = SampleBuild.budget();
  private final List<Experiment> mutants =
      IntStream.rangeClosed(1, HelperJvms.WORTH_A_JVM)
          .mapToObj(
              number ->
                  new Experiment(
                      Variant.running(new ReplacedCode(Map.of(), number)),
                      List.of(TEST),
                      Experiment.Observed.NOTHING,
                      budget))
          .toList();
  private final List<Experiment> ranFirst = new ArrayList<>();
  private final CountDownLatch helped = new CountDownLatch(mutants.size());
  private final CountDownLatch closed = new CountDownLatch(1);

  @ParameterizedTest
  @CsvSource({
    "FAILED, FAILED, 0",
    "HUNG, SKIPPED, 30",
    "PASSED, SKIPPED, 30",
    "BLOCKED, SKIPPED, 30"
  })
  void aHelpersOutcomeCountsUnlessItPassedWasBlockedOrRanOutOfTime(
      Outcome inHelper, Outcome expected, int repeated) throws Exception {
    try (HelperJvms helpers = new HelperJvms(1, () -> helper("wrong", inHelper))) {
      helpers.expect(mutants);
      helped.await();

      assertThat(outcomesBy(helpers)).containsOnly(expected);
      assertThat(ranFirst).hasSize(repeated);
    }
    assertThat(closed.getCount()).isZero();
  }

  @Test
  void aHelperWhoseControlFailsOtherwiseRunsNothing() throws Exception {
    try (HelperJvms helpers = new HelperJvms(1, () -> helper("other", Outcome.HUNG))) {
      helpers.expect(mutants);
      closed.await();

      assertThat(outcomesBy(helpers)).containsOnly(Outcome.SKIPPED);
      assertThat(ranFirst).isEqualTo(mutants);
    }
  }

  @Test
  void eachExperimentGetsItsOwnOutcomeWhoeverRunsIt() throws IOException {
    Function<Experiment, TestOutcome> numbered =
        experiment ->
            ScriptedRunner.failing(
                TEST,
                experiment.variant().code() == null
                    ? "wrong"
                    : "" + experiment.variant().code().mutant,
                null);
    try (HelperJvms helpers = new HelperJvms(3, () -> jvm(numbered))) {
      for (int round = 0; round < 200; round++) {
        helpers.expect(mutants);
        for (int i = 0; i < mutants.size(); i++) {
          assertThat(helpers.run(mutants.get(i), jvm(numbered)).thrown().messages)
              .containsExactly("" + (i + 1));
        }
      }
    }
  }

  private List<Outcome> outcomesBy(HelperJvms helpers) throws IOException {
    HelperJvms.Jvm first =
        jvm(
            experiment -> {
              ranFirst.add(experiment);
              return TestOutcome.of(Outcome.SKIPPED);
            });
    List<Outcome> outcomes = new ArrayList<>();
    for (Experiment mutant : mutants) {
      outcomes.add(helpers.run(mutant, first).outcome());
    }
    return outcomes;
  }

  private HelperJvms.Jvm helper(String controlsMessage, Outcome ofMutants) {
    return jvm(
        experiment -> {
          if (experiment.variant().code() == null) {
            return ScriptedRunner.failing(TEST, controlsMessage, null);
          }
          helped.countDown();
          return TestOutcome.of(ofMutants);
        });
  }

  private HelperJvms.Jvm jvm(Function<Experiment, TestOutcome> script) {
    return new HelperJvms.Jvm() {
      @Override
      public TestOutcome run(Experiment experiment) {
        return script.apply(experiment);
      }

      @Override
      public void close() {
        closed.countDown();
      }
    };
  }
}
