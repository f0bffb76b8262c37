package io.github.pafl.engine.internal.protocol;

import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.ExperimentResult;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gives each new JVM its time, and starts none that cannot end in what is left. */
public final class Pace {
  private static final Duration MIN_HANG = Duration.ofSeconds(8);
  private static final Duration MAX_FIRST_HANG = Duration.ofMinutes(1);
  private static final Duration QUICK = Duration.ofSeconds(3);

  private final Budget budget;
  private final Function<List<TestCase>, Duration> inBuild;
  private Duration slowestRun = Duration.ZERO;
  private Duration slowestOfAll = Duration.ZERO;
  private int runs;

  /** The function gives the time that some tests took in the build. */
  public Pace(Budget budget, Function<List<TestCase>, Duration> inBuild) {
    this.budget = budget;
    this.inBuild = inBuild;
  }

  public Budget budget() {
    return budget;
  }

  Duration slowestRun() {
    return slowestRun;
  }

  public boolean runsAreQuick() {
    return slowestRun.compareTo(QUICK) < 0;
  }

  /** Throws an {@link OutOfTimeException} unless there is time for so many more runs. */
  public void requireRoom(int more) {
    requireRoom(slowestRun.multipliedBy(more));
  }

  public void requireRoom(Duration time) {
    if (!budget.hasRoomFor(time)) {
      throw new OutOfTimeException();
    }
  }

  /** Tests that start anew in a JVM will hardly be quicker than they were in the build. */
  Duration inBuild(List<TestCase> tests) {
    return inBuild.apply(tests);
  }

  /** The time for a run that starts now. */
  Budget timeFor(Patience patience) {
    return patience != Patience.BRIEF
        ? budget
        : runs == 0
            ? budget.atMost(longer(MIN_HANG, budget.left().dividedBy(2))).atMost(MAX_FIRST_HANG)
            : budget.atMost(hangsAfter());
  }

  /** When a run that is given little patience counts as hung. */
  Duration hangsAfter() {
    return longer(MIN_HANG, slowestOfAll.multipliedBy(4));
  }

  /** The run that starts a shared JVM says nothing of how long the later ones will take. */
  ExperimentResult time(Supplier<ExperimentResult> run, boolean startsSharedJvm) {
    Duration start = budget.spent();
    ExperimentResult result = run.get();
    runs++;
    if (result.outcomes().stream().noneMatch(TestOutcome::wasCutShort)) {
      Duration took = budget.spent().minus(start);
      slowestOfAll = longer(slowestOfAll, took);
      slowestRun = startsSharedJvm ? slowestRun : longer(slowestRun, took);
    }
    return result;
  }

  private static Duration longer(Duration one, Duration other) {
    return one.compareTo(other) > 0 ? one : other;
  }
}
