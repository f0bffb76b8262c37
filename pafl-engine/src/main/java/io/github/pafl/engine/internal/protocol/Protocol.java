package io.github.pafl.engine.internal.protocol;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.ExperimentResult;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Runs tests under the conditions that an investigation proposes, and says what the runs show.
 *
 * <p>Any method that runs a test throws an {@link OutOfTimeException} when the budget has ended,
 * and an {@link UncheckedIOException} if no JVM can be started.
 */
public final class Protocol {
  /** How often a test runs again within its JVM, where that is asked for and quick. */
  static final int REPEATS = 4;

  private final ExperimentRunner runner;
  private final Observations seen;
  private final Refusals refusals;
  private final Pace pace;

  public Protocol(ExperimentRunner runner, Observations seen, Refusals refusals, Pace pace) {
    this.runner = runner;
    this.seen = seen;
    this.refusals = refusals;
    this.pace = pace;
  }

  public Pace pace() {
    return pace;
  }

  /**
   * Runs a condition's control, unless it has run, and gives the tests that fail there as they did
   * in the build. For any other test, no run under the condition can show anything.
   */
  public List<TestCase> controlled(List<TestCase> tests, Condition condition) {
    Condition control = condition.control();
    if (tests.stream().anyMatch(test -> seen.of(test, control).isEmpty())) {
      run(tests, control, Patience.AMPLE, true);
    }
    return tests.stream()
        .filter(test -> control.reproduces(test, seen.of(test, control).get(0)))
        .toList();
  }

  /**
   * How a test has first ended under a condition. It runs, in the company of some others, unless it
   * has had a fair run.
   */
  public TestOutcome outcome(
      TestCase test, List<TestCase> company, Condition condition, Patience patience) {
    List<Observations.Run> runs = seen.runsOf(test, condition);

    Duration allowed =
        patience == Patience.BRIEF ? pace.hangsAfter() : pace.timeFor(patience).left();
    if (runs.isEmpty()
        || (runs.get(0).outcome().wasCutShort()
            && allowed.compareTo(runs.get(0).allowed().multipliedBy(2)) > 0)) {
      company.forEach(each -> seen.forgetCutShort(each, condition));
      run(company, condition, patience, false);
    }
    return seen.of(test, condition).get(0);
  }

  /** What a run of a failing test means. It is {@code CRASHED} where no control can tell. */
  public Outcome judge(TestCase test, Condition condition, TestOutcome outcome) {
    if (outcome.wasRefused()) {
      return Outcome.BLOCKED;
    } else if (condition.isControl()) {
      return outcome.passed()
          ? Outcome.PASSED
          : condition.reproduces(test, outcome) ? Outcome.FAILED : Outcome.CRASHED;
    }
    return seen.of(test, condition.control()).stream()
        .findFirst()
        .filter(control -> condition.control().reproduces(test, control))
        .map(control -> Verdicts.of(test, condition, outcome, control))
        .orElse(Outcome.CRASHED);
  }

  /**
   * Makes sure that tests pass under one condition, and fail as in the build under another. This
   * alone gives the right to call a cause checked.
   *
   * @param tests first the one that the search was for, then others that may have the same cause
   * @param company gives all the tests to run, for those that are still in question
   * @param inDoubt whether there is a sign of chance, which is worth some more time
   */
  public Map<TestCase, Check> confirm(
      List<TestCase> tests,
      UnaryOperator<List<TestCase>> company,
      Condition passing,
      Condition failing,
      boolean inDoubt) {
    for (TestCase test : tests) {
      seen.forgetCutShort(test, passing);
      seen.forgetCutShort(test, failing);
    }
    return new Confirmation(this, seen, passing, failing).run(tests, company, inDoubt);
  }

  /** Runs tests, and adds their outcomes to the observations. */
  public void run(List<TestCase> tests, Condition condition, Patience patience, boolean repeat) {
    Duration allowed = pace.timeFor(patience).left();
    List<TestOutcome> outcomes = observe(tests, condition, patience, repeat);
    for (int i = 0; i < tests.size(); i++) {

      if (tests.size() == 1 || condition.countsBesideOthers(tests.get(i), outcomes.get(i))) {
        seen.add(tests.get(i), condition, outcomes.get(i), allowed);
      } else {
        run(List.of(tests.get(i)), condition, patience, repeat);
      }
    }
  }

  /**
   * Runs tests and keeps nothing, for a run that only steers a search. It gives the first test's
   * outcome, which in the warm JVM is that of all.
   */
  public TestOutcome tryOut(List<TestCase> tests, Condition condition, Patience patience) {
    return observe(tests, condition, patience, false).get(0);
  }

  /**
   * Traces a test under a condition, however it ends. The tracer changes the timing, so the run is
   * not counted.
   */
  public TestOutcome trace(TestCase test, Condition condition) {
    Condition traced =
        new Condition() {
          @Override
          public Variant variant() throws NotBuiltException {
            return condition.variant();
          }

          @Override
          public Experiment experimentOn(Variant variant, List<TestCase> tests, Budget budget) {
            return ((Experiment.Fresh) condition.experimentOn(variant, tests, budget))
                .observing(Experiment.Observed.EVERY_TRACE);
          }
        };
    return tryOut(List.of(test), traced, Patience.NORMAL);
  }

  private List<TestOutcome> observe(
      List<TestCase> tests, Condition condition, Patience patience, boolean repeat) {
    pace.requireRoom(Duration.ZERO);
    Variant variant;
    try {
      variant = condition.variant();
    } catch (Condition.NotBuiltException e) {
      return Collections.nCopies(tests.size(), e.outcome);
    }
    Experiment experiment =
        condition.experimentOn(
            variant,
            tests,
            variant instanceof Variant.Warm ? pace.budget() : pace.timeFor(patience));
    ExperimentResult result =
        experiment instanceof Experiment.Fresh fresh
            ? inNewJvms(fresh.repeated(repeat ? REPEATS : 0))
            : inWarmJvm((Experiment.Warm) experiment, patience);
    // A copy whose JVM does not start may be at fault for that itself.
    if (result.trouble() != null
        && (condition.isControl() || !(variant instanceof Variant.InCopy))) {
      throw new UncheckedIOException(result.trouble());
    }
    List<TestOutcome> own =
        tests.stream()
            .map(test -> result.outcomes().get(experiment.tests().indexOf(test)))
            .toList();
    if (pace.budget().isSpent() && own.stream().anyMatch(TestOutcome::wasCutShort)) {
      throw new OutOfTimeException();
    }
    return own;
  }

  /**
   * A refusal ends its JVM, so the tests after it lack what those before it leave. Unchanged code
   * therefore runs once more without the test that is now barred.
   */
  private ExperimentResult inNewJvms(Experiment.Fresh experiment) {
    List<TestCase> free =
        experiment.tests().stream().filter(test -> !refusals.isBarred(test)).toList();
    boolean shares = experiment.variant().sharesJvm();
    boolean started = shares && seen.jvmIsWaiting();
    pace.requireRoom(started ? Duration.ZERO : pace.inBuild(free).plus(seen.startUpOf(free)));
    Duration start = pace.budget().spent();
    ExperimentResult result = pace.time(() -> runner.run(experiment), shares && !started);
    boolean ended = result.outcomes().stream().allMatch(TestOutcome::hasEnded);
    seen.noteJvmIsWaiting(shares && ended);
    if (ended && !started) {
      seen.learnStartUp(free, pace.budget().spent().minus(start).minus(pace.inBuild(free)));
    }
    boolean disturbed =
        free.stream()
            .dropWhile(test -> !refusals.isBarred(test))
            .anyMatch(test -> !refusals.isBarred(test));
    return disturbed ? inNewJvms(experiment) : result;
  }

  /** A run that is given ample time sets the limit for the later ones. */
  private ExperimentResult inWarmJvm(Experiment.Warm experiment, Patience patience) {
    if (patience != Patience.AMPLE) {
      Experiment.Limit limit = seen.limitOf(experiment.tests());
      // The tracer is slow, so only its steps are limited.
      boolean traced = experiment.observed() == Experiment.Observed.TRACE;
      return runner.run(
          experiment.limitedTo(
              traced ? new Experiment.Limit(limit.steps(), Long.MAX_VALUE) : limit));
    }
    Duration start = pace.budget().spent();
    ExperimentResult result = runner.run(experiment);
    if (!result.outcomes().get(0).wasCutShort()) {
      seen.learnLimit(
          experiment.tests(), result.outcomes().get(0), pace.budget().spent().minus(start));
    }
    return result;
  }
}
