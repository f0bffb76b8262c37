package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.warning.Warnings;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Gives each trial its time, by how long the others took. A default budget grows to suit them. */
final class TrialTimes {
  /** A default budget has room for so many trials. */
  private static final int TRIALS = 24;

  /** What a default budget allows for a run of code that worked, whose length is not known yet. */
  private static final Duration FIRST_RUN = Duration.ofMinutes(3);

  private static final Duration MIN_HANG = Duration.ofSeconds(8);
  private static final Duration MAX_BEFORE_CONTROL = Duration.ofMinutes(1);
  private static final Duration QUICK = Duration.ofSeconds(3);
  private static final Duration PROGRESS = Duration.ofSeconds(15);

  private final InvestigationContext context;
  private final Budget budget;
  private Duration slowestRun = Duration.ZERO;
  private Duration slowestBuild = Duration.ZERO;
  private Duration lastProgress = Duration.ZERO;
  private int runs;

  TrialTimes(InvestigationContext context) {
    this.context = context;
    budget = context.budget();
  }

  boolean runsAreQuick() {
    return slowestRun.compareTo(QUICK) < 0;
  }

  /** A trial must leave time to confirm what has been found. */
  void requireRoom() {
    if (budget.left().compareTo(slowestRun.multipliedBy(3)) <= 0) {
      throw new Trials.OutOfTime();
    }
  }

  Budget forWorkingCode() {
    return budget.atLeast(FIRST_RUN);
  }

  /** For code that may hang. */
  Budget forVariant() {
    return budget.atMost(Collections.max(List.of(MIN_HANG, slowestRun.multipliedBy(4))));
  }

  /** The same before any run. A few tests should need no more than the build took for them all. */
  Budget forFirstVariant() {
    Instant started = context.execution().facts().provenance().started();
    Duration build = started == null ? MIN_HANG : Duration.between(started, Instant.now());
    Duration limit =
        Collections.min(List.of(Collections.max(List.of(build, MIN_HANG)), MAX_BEFORE_CONTROL));
    return budget.atLeast(limit.multipliedBy(4)).share(0.25).atMost(limit);
  }

  /** Gives the time that has been spent, and now and then tells the user. */
  Duration startRun() {
    Duration now = budget.spent();
    if (runs > 0 && now.minus(lastProgress).compareTo(PROGRESS) > 0) {
      lastProgress = now;
      context
          .console()
          .accept(
              "still undoing changes, after %s, for up to %d s more."
                  .formatted(Warnings.count(runs, "run"), budget.left().toSeconds() + 1));
    }
    runs++;
    return now;
  }

  /** Notes a run that ended by itself, and tells whether it was far slower than any before. */
  boolean ran(Duration since) {
    Duration took = budget.spent().minus(since);
    boolean farSlower = took.compareTo(slowestRun.multipliedBy(2)) > 0;
    slowestRun = Collections.max(List.of(slowestRun, took));
    grow();
    return farSlower;
  }

  void built(Duration since) {
    slowestBuild = Collections.max(List.of(slowestBuild, budget.spent().minus(since)));
    grow();
  }

  private void grow() {
    budget.growTo(slowestRun.plus(slowestBuild.dividedBy(2)).multipliedBy(TRIALS));
  }
}
