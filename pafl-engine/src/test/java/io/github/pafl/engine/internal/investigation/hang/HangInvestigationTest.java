package io.github.pafl.engine.internal.investigation.hang;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ThreadSample;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.engine.internal.OnFeesProgram;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.ScriptedRunner;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HangInvestigationTest extends OnFeesProgram {
  private static final String TIMEOUT = "java.util.concurrent.TimeoutException";

  private final HangInvestigation investigation = new HangInvestigation(Depth.TRACE);
  private final ExecutionRecord execution = build.observe();
  private final List<TestCase> tests = SampleBuild.testsOf(execution);
  private final TestCase late = timedOut(tests.get(0));

  @Test
  void anOrdinaryFailureIsLeftAlone() {
    TestCase ordinary = SampleBuild.test(execution, "currency");

    assertThat(ordinary.failed()).isTrue();
    assertThat(investigation.choose(List.of(ordinary, late))).containsExactly(late);
  }

  @Test
  void aRingOfThreadsIsNamedButNotCalledChecked() {
    ScriptedRunner runner =
        seeing(Outcome.FAILED, ThreadsTest.blocked(1, 2, 9, 5), ThreadsTest.blocked(2, 1, 19, 5));

    Cause cause =
        ((Finding.Explanation) investigate(List.of(late), runner).get(late).get(0)).cause();

    assertThat(cause.claimFor(1))
        .isEqualTo("1 test ran out of time, with 2 threads waiting for each other.");
    assertThat(cause.excerpts()).map(each -> each.place().line()).containsExactly(9, 19);
    assertThat(cause.checked()).isFalse();
  }

  @Test
  void aRunThatPassesSaysNothingOfWhereTheTimeWent() {
    assertThat(investigate(List.of(late), seeing(Outcome.PASSED, ThreadsTest.running(1, 12, 5))))
        .isEmpty();
  }

  @Test
  void onlyThreeTestsAreWatched() {
    List<TestCase> four = tests.stream().limit(4).map(HangInvestigationTest::timedOut).toList();
    ScriptedRunner runner = seeing(Outcome.FAILED, ThreadsTest.running(1, 12, 5));

    assertThat(four).hasSize(4);
    assertThat(investigate(four, runner)).containsOnlyKeys(four.subList(0, 3));
    assertThat(runner.asked()).hasSize(3);
  }

  private Map<TestCase, List<Finding>> investigate(List<TestCase> failures, ScriptedRunner runner) {
    return investigation.investigate(
        failures, SampleBuild.context(execution, runner, runner.budget(100)));
  }

  private static ScriptedRunner seeing(Outcome outcome, ThreadSample... samples) {
    Thrown thrown = new Thrown(TIMEOUT, List.of()).with(List.of(samples));
    return new ScriptedRunner(
        (experiment, test) -> new TestOutcome(outcome, thrown, null, null, new ExperimentReply()));
  }

  private static TestCase timedOut(TestCase test) {
    TestResult result =
        new TestResult(test.id(), Outcome.FAILED, true, new Failure(TIMEOUT, "", TIMEOUT), null);
    return new TestCase(test.index(), result, test.id(), List.of(), test.key(), "", List.of());
  }
}
