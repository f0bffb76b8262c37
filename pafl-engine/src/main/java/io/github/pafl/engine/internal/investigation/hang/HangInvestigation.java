package io.github.pafl.engine.internal.investigation.hang;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Looks at the threads of a test that ran out of time: as the build left them, and else while it
 * runs once more. The tracer's run would not do, since that slows some code far more than other.
 */
public final class HangInvestigation implements Investigation {
  private static final int MAX_RUNS = 3;

  /** A shorter run would end before the test has got far. */
  private static final Duration LEAST = Duration.ofSeconds(2);

  /** Enough to see where the time goes, however long the test's own limit is. */
  private static final Duration WATCH = Duration.ofSeconds(12);

  private final Depth depth;

  /**
   * At the depth of coverage it only reads what the build left. It runs tests after the trace,
   * since a test that waits in vain is better explained by an exception that it never saw.
   */
  public HangInvestigation(Depth depth) {
    this.depth = depth;
  }

  @Override
  public Depth depth() {
    return depth;
  }

  @Override
  public String purpose() {
    return "the look at its threads";
  }

  @Override
  public double share() {
    return 0.8;
  }

  @Override
  public boolean takesInterrupted() {
    return true;
  }

  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures.stream()
        .filter(test -> !test.result().failure().isExplained())
        .filter(test -> test.result().failure().found(Finding.Step.class).isEmpty())
        .filter(test -> !test.failed() || test.timedOut())
        .toList();
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    int runs = 0;
    for (TestCase test : failures) {
      TestRun run = context.execution().tests().get(test.index()).run();
      Threads threads = new Threads(run == null ? List.of() : run.thrown().threads, context.code());
      boolean sampled =
          depth == Depth.TRACE
              && threads.deadlock().isEmpty()
              && test.failed()
              && context.tests().contains(test)
              && context.budget().hasRoomFor(LEAST)
              && runs++ < MAX_RUNS;
      if (sampled) {
        threads = sample(test, context);
      }
      List<Cause.Excerpt> ring = threads.deadlock();
      List<Cause.Excerpt> busy = sampled ? threads.whereTimeWent() : List.of();
      if (!ring.isEmpty() || !busy.isEmpty()) {
        String claim =
            ring.isEmpty()
                ? "{tests} ran out of time. This is where the time went when {it|they} ran again."
                : "{tests} ran out of time, with "
                    + ring.size()
                    + " threads waiting for each other.";
        findings.put(
            test,
            List.of(
                Finding.of(
                    "hang",
                    new Cause.Named(
                        new Account(claim, ring.isEmpty() ? busy : ring, List.of()),
                        !ring.isEmpty()))));
      }
    }
    return findings;
  }

  private static Threads sample(TestCase test, InvestigationContext context) {
    context.console().accept("watching the threads of a test that ran out of time.");
    TestOutcome outcome =
        context
            .runner()
            .run(
                Experiment.of(
                    Variant.UNCHANGED,
                    List.of(test),
                    Experiment.Observed.THREADS,
                    context.budget().atMost(WATCH)))
            .outcomes()
            .get(0);
    if (outcome.outcome() == Outcome.PASSED) {
      context.reruns().putIfAbsent(test, outcome);
    }
    return new Threads(
        outcome.outcome() == Outcome.PASSED ? List.of() : outcome.thrown().threads, context.code());
  }
}
