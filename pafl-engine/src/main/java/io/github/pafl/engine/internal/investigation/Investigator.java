package io.github.pafl.engine.internal.investigation;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.agent.AgentInvestigation;
import io.github.pafl.engine.internal.investigation.branch.BranchInvestigation;
import io.github.pafl.engine.internal.investigation.change.ChangeInvestigation;
import io.github.pafl.engine.internal.investigation.coverage.CoverageRecovery;
import io.github.pafl.engine.internal.investigation.coverage.Nearness;
import io.github.pafl.engine.internal.investigation.hang.HangInvestigation;
import io.github.pafl.engine.internal.investigation.input.InputInvestigation;
import io.github.pafl.engine.internal.investigation.message.ConflictInvestigation;
import io.github.pafl.engine.internal.investigation.message.ExpectationInvestigation;
import io.github.pafl.engine.internal.investigation.message.MessageInvestigation;
import io.github.pafl.engine.internal.investigation.mutation.MutationInvestigation;
import io.github.pafl.engine.internal.investigation.order.OrderInvestigation;
import io.github.pafl.engine.internal.investigation.surroundings.SurroundingsInvestigation;
import io.github.pafl.engine.internal.investigation.trace.TraceInvestigation;
import io.github.pafl.engine.internal.investigation.trace.TraceReadingInvestigation;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.recorded.RankingSoFar;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.recording.execution.JoinedTest;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.Wait;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the investigations of one build within its budget, and adds their findings to the
 * recordings.
 */
public final class Investigator {
  /** In the order in which they run: the cheap and decisive ones first. */
  private static final List<Investigation> ALL =
      List.of(
          new MessageInvestigation(),
          new ExpectationInvestigation(),
          new ConflictInvestigation(),
          new ChangeInvestigation(),
          new HangInvestigation(Depth.COVERAGE),
          new AgentInvestigation(),
          new TraceInvestigation(),
          new TraceReadingInvestigation(),
          new HangInvestigation(Depth.TRACE),
          new SurroundingsInvestigation(),
          new OrderInvestigation(),
          new MutationInvestigation(),
          new InputInvestigation(),
          new BranchInvestigation());

  /** A default budget gives no more than this to the details of an answer that is known. */
  private static final Duration FOR_DETAILS = Duration.ofSeconds(4);

  /** Tests that took longer in the build could not be traced in that time. */
  private static final Duration QUICK = Duration.ofSeconds(1);

  private final List<Investigation> investigations;
  private final RankingOptions options;
  private final TestFilter wanted;
  private final Wait wait;
  private final Audience audience;
  private @Nullable Duration left;
  private volatile @Nullable Budget running;
  private volatile boolean interrupted;

  /** The filter names the failures to explain, or none for all. */
  public Investigator(RankingOptions options, TestFilter wanted, Wait wait, Audience audience) {
    this(ALL, options, wanted, wait, audience);
  }

  Investigator(
      List<Investigation> investigations,
      RankingOptions options,
      TestFilter wanted,
      Wait wait,
      Audience audience) {
    this.investigations = investigations;
    this.options = options;
    this.wanted = wanted;
    this.wait = wait;
    this.audience = audience;
  }

  /**
   * Investigates some suites, if any execution has a failure.
   *
   * @param suites all of the build so far
   * @param due tells those whose failures are to be investigated now. The others only lend their
   *     passing tests.
   */
  public synchronized void investigate(List<TestSuite> suites, Predicate<ExecutionRecord> due)
      throws IOException {
    List<ExecutionRecord> all = suites.stream().map(TestSuite::execution).toList();
    if (all.stream().noneMatch(ExecutionRecord::hasTrouble)) {
      return;
    }
    List<OpenSuite> open =
        suites.stream().map(suite -> OpenSuite.of(suite, due.test(suite.execution()))).toList();
    try {
      if (open.stream().anyMatch(OpenSuite::mayRun)) {
        guessFirst(open, all);
      }
      Budget budget = startBudget();
      investigate(open, all, budget);
      left = budget.left();
      for (OpenSuite each : open) {
        ExecutionRecord execution = each.suite().execution();
        each.refusals().warning(execution, each.suite().disposable()).ifPresent(execution::warn);
        execution.offerLongerBudget(wait.longer());
        execution.saveIfChanged();
      }
    } finally {
      if (interrupted) {
        open.forEach(each -> each.suite().execution().interrupted());
      }
      for (OpenSuite each : open) {
        each.runner().close();
      }
    }
  }

  /**
   * The first guess is the answer of a build that may run nothing again. The experiments replace
   * it.
   */
  private void guessFirst(List<OpenSuite> open, List<ExecutionRecord> all) throws IOException {
    run(
        Depth.COVERAGE,
        open.stream().map(OpenSuite::withoutRuns).toList(),
        all,
        new Budget(Duration.ZERO, System::nanoTime));
    audience.showFirstGuess();
    for (OpenSuite each : open) {
      if (each.due()) {
        each.suite().execution().forgetFindings();
        each.suite().execution().saveIfChanged();
      }
    }
  }

  private Budget startBudget() {
    Budget plain =
        new Budget(
            left == null || wait.isDefault() ? wait.forRuns(audience.waited()) : left,
            System::nanoTime);
    Budget budget = wait.isDefault() ? plain.asDefault() : plain;
    running = budget;
    if (interrupted) {
      budget.cancel();
    }
    return budget;
  }

  /** Ends the experiments early, from another thread. What they have found is kept. */
  public void interrupt() {
    interrupted = true;
    Budget budget = running;
    if (budget != null) {
      budget.cancel();
    }
  }

  /**
   * Passing tests that lack coverage come after what runs the user's own code, and before the rest.
   */
  private void investigate(List<OpenSuite> open, List<ExecutionRecord> all, Budget budget)
      throws IOException {
    List<CoverageRecovery> recoveries = new ArrayList<>();
    for (OpenSuite each : open) {
      ExecutionRecord execution = each.suite().execution();
      if (each.due() && execution.tests().stream().anyMatch(execution::canRecordAgain)) {
        recoveries.add(
            new CoverageRecovery(
                execution,
                RerunnableTests.of(each.suite()),
                each.refusals().around(each.runner(), "the recording of its coverage"),
                each.reruns()));
      }
    }
    recoveries.removeIf(recovery -> recovery.size() == 0);
    if (!anySuspects(all) && recoveries.stream().noneMatch(CoverageRecovery::hasFailing)) {
      run(Depth.COVERAGE, open, all, budget);
      return;
    }
    if (!recoveries.isEmpty()) {
      audience.tell(
          "running "
              + Warnings.count(recoveries.stream().mapToInt(CoverageRecovery::size).sum(), "test")
              + " again, serially, to record coverage.");
    }
    recoveries.forEach(recovery -> recovery.recordFailing(budget));
    run(Depth.COVERAGE, open, all, budget);
    run(Depth.TRACE, open, all, budget);
    if (anySuspects(all) && !recoveries.isEmpty()) {
      Nearness nearness = new Nearness(all.stream().map(ExecutionRecord::recording).toList());
      Map<CoverageRecovery, Integer> nearest = new HashMap<>();
      recoveries.forEach(recovery -> nearest.put(recovery, recovery.nearest(nearness)));
      recoveries.stream()
          .sorted(Comparator.comparingInt(recovery -> -nearest.getOrDefault(recovery, 0)))
          .forEach(recovery -> recovery.recordPassing(nearness, budget));
    }
    recoveries.forEach(recovery -> recovery.finish());
    run(Depth.PERTURB, open, all, budget);
  }

  private void run(Depth depth, List<OpenSuite> open, List<ExecutionRecord> all, Budget budget)
      throws IOException {
    boolean anyWanted = failures(all).anyMatch(test -> wanted.matches(test.id()));
    Predicate<TestId> isWanted = test -> !anyWanted || wanted.matches(test);
    Budget forDetails = budget.isDefault() ? budget.atMost(FOR_DETAILS) : budget;
    String announced = "";
    for (Investigation investigation :
        investigations.stream().filter(each -> each.depth() == depth).toList()) {
      // Made anew for each, so that it has what the others have found.
      RankingSoFar ranking =
          new RankingSoFar(
              () -> all.stream().map(ExecutionRecord::recording).toList(),
              test -> isWanted.test(test.id()),
              options);
      List<Assignment> work =
          open.stream()
              .filter(
                  each ->
                      each.due()
                          && each.suite().depth().includes(depth)
                          && each.suite().execution().hasTrouble())
              .map(
                  each ->
                      new Assignment(
                          each,
                          investigation.choose(offeredTo(investigation, each, isWanted, ranking))))
              .filter(assignment -> !assignment.failures.isEmpty())
              .toList();
      if (!work.isEmpty()
          && !investigation.activity().isEmpty()
          && !announced.equals(investigation.activity())) {
        announced = investigation.activity();
        audience.tell(
            announced
                + " "
                + Warnings.count(
                    work.stream().mapToInt(assignment -> assignment.failures.size()).sum(),
                    "failing test")
                + ".");
      }
      Budget own =
          (depth == Depth.TRACE && work.stream().allMatch(Assignment::isAnswered)
                  ? forDetails
                  : budget)
              .share(investigation.share());
      for (int i = 0; i < work.size(); i++) {
        // One module's failures must leave time for those of the next.
        Budget part = own.share(1.0 / (work.size() - i));
        work.get(i)
            .run(investigation, contextOf(work.get(i).open, open, investigation, ranking, part));
      }
    }
  }

  /** Those that stand for a fault come first. */
  private List<TestCase> offeredTo(
      Investigation investigation,
      OpenSuite open,
      Predicate<TestId> isWanted,
      RankingSoFar ranking) {
    return (investigation.depth() == Depth.COVERAGE
            ? RerunnableTests.all(open.suite())
            : RerunnableTests.of(open.suite()))
        .stream()
            .filter(
                test ->
                    test.failed()
                        || (investigation.takesInterrupted()
                            && test.result().verdict() == Outcome.INTERRUPTED))
            .filter(test -> isWanted.test(test.id()))
            .filter(
                test ->
                    investigation.depth() == Depth.COVERAGE
                        || open.suite().depth() == Depth.PERTURB
                        || isWorthRunning(test, open))
            .sorted(
                Comparator.comparing(
                    test -> !test.failed() || !ranking.isRepresentative(test.result())))
            .toList();
  }

  private boolean isWorthRunning(TestCase test, OpenSuite open) {
    return !isExplained(test)
        && !(wait.isDefault()
            && open.seen().isAnswered(test)
            && open.suite().execution().durations().of(List.of(test.id())).compareTo(QUICK) > 0);
  }

  private InvestigationContext contextOf(
      OpenSuite open,
      List<OpenSuite> all,
      Investigation investigation,
      RankingSoFar ranking,
      Budget budget) {
    return new InvestigationContext(
        open.suite(),
        RerunnableTests.of(open.suite()),
        ranking,
        open.refusals().around(open.runner(), investigation.purpose()),
        budget,
        open.seen(),
        open.reruns(),
        open.refusals(),
        audience::tell,
        () ->
            all.stream()
                .filter(other -> !other.suite().equals(open.suite()))
                .map(other -> contextOf(other, all, investigation, ranking, budget))
                .toList());
  }

  /** The failures of one suite that an investigation has chosen. */
  private record Assignment(OpenSuite open, List<TestCase> failures) {
    boolean isAnswered() {
      return failures.stream().allMatch(open.seen()::isAnswered);
    }

    void run(Investigation investigation, InvestigationContext context) throws IOException {
      Set<Cause> checked = new LinkedHashSet<>();
      ExecutionRecord execution = open.suite().execution();

      Map<TestCase, List<Finding>> results = investigation.investigate(failures, context);
      for (Map.Entry<TestCase, List<Finding>> found : results.entrySet()) {
        execution.add(found.getKey().index(), found.getValue());
        Finding.among(found.getValue(), Finding.Explanation.class)
            .map(Finding.Explanation::cause)
            .filter(Cause::checked)
            .forEach(checked::add);
      }
      announce(checked, context.console());
    }
  }

  /**
   * A trace can still show how a changed line led to the failure, but not how any other edit did.
   */
  private static boolean isExplained(TestCase test) {
    return Finding.among(test.result().failure().findings(), Finding.Explanation.class)
        .anyMatch(
            finding ->
                finding.cause().checked()
                    && finding.cause().isWhole()
                    && finding.clue().lines().isEmpty());
  }

  /** At once, since tracing and the pages still take a while. */
  private static void announce(Set<Cause> checked, Consumer<String> console) {
    List<String> places =
        checked.stream()
            .flatMap(cause -> cause.excerpts().stream())
            .map(excerpt -> excerpt.place().shortName())
            .distinct()
            .toList();
    if (!places.isEmpty()) {
      console.accept("an experiment points to " + Warnings.some(places) + ". The details follow.");
    }
  }

  /** Passing tests only clear lines, so without a failing test's lines they have nothing to say. */
  private static boolean anySuspects(List<ExecutionRecord> all) {
    return failures(all).anyMatch(test -> test.coverage() != null);
  }

  private static Stream<TestResult> failures(List<ExecutionRecord> executions) {
    return executions.stream()
        .flatMap(execution -> execution.tests().stream())
        .map(JoinedTest::result)
        .filter(test -> test.verdict() == Outcome.FAILED);
  }
}
