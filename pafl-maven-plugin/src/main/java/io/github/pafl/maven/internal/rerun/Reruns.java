package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.maven.internal.analysis.Leaders;
import io.github.pafl.maven.internal.collect.JoinedTest;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.settings.Depth;
import io.github.pafl.maven.internal.settings.Settings;
import io.github.pafl.maven.internal.settings.TestPattern;
import io.github.pafl.maven.internal.warning.Warnings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;

/**
 * Decides what runs again after a failure, in the order of its worth: failing tests that lack
 * coverage, failing tests under the tracer, the nearest passing tests that lack coverage, and then
 * experiments.
 */
public final class Reruns {
  /** Up to so many failures are traced in the order of the build. */
  private static final int FEW = 3;

  private final InProcessJvm inProcess;
  private final Budget budget;
  private final Settings settings;
  private final Logger log;

  /** With the settings of the build's report. */
  public Reruns(InProcessJvm inProcess, Settings settings, Logger log) {
    this.inProcess = inProcess;
    this.budget = new Budget(settings.rerun().budget());
    this.settings = settings;
    this.log = log;
  }

  /**
   * Runs tests of some executions again, if any of the build's has a failure.
   *
   * @param all the executions of the build so far, which include those
   */
  public void run(List<WatchedExecution> executions, List<WatchedExecution> all) {
    if (failures(all).findAny().isEmpty()) {
      return;
    }
    List<WatchedExecution> deep =
        executions.stream()
            .filter(watched -> watched.settings().rerun().depth() != Depth.COVERAGE)
            .toList();
    List<Rerecording> work =
        deep.stream()
            .filter(watched -> watched.tests().stream().anyMatch(watched::canRecordAgain))
            .map(watched -> new Rerecording(watched, runnerOf(watched), budget))
            .filter(rerecording -> rerecording.size() > 0)
            .toList();
    if (!anySuspects(all) && work.stream().noneMatch(Rerecording::hasFailing)) {
      return;
    }
    if (!work.isEmpty()) {
      log.info(
          "PAFL: running {} again, serially, to record coverage (for up to {} s).",
          Warnings.count(work.stream().mapToInt(Rerecording::size).sum(), "test"),
          budget.left().toSeconds());
    }
    work.forEach(Rerecording::recordFailing);
    Set<TestId> leaders = trace(deep, all);
    boolean anySuspects = anySuspects(all);
    if (anySuspects && !work.isEmpty()) {
      Nearness nearness = new Nearness(recordings(all));
      Map<Rerecording, Integer> nearest = new HashMap<>();
      work.forEach(rerecording -> nearest.put(rerecording, rerecording.nearest(nearness)));
      work.stream()
          .sorted(Comparator.comparing(rerecording -> -requireNonNull(nearest.get(rerecording))))
          .forEach(rerecording -> rerecording.recordPassing(nearness));
    }
    work.forEach(rerecording -> rerecording.finish(anySuspects));
    experiment(deep, leaders);
  }

  private void experiment(List<WatchedExecution> executions, Set<TestId> leaders) {
    List<Experimenting> work =
        executions.stream()
            .filter(watched -> watched.settings().rerun().depth() == Depth.PERTURB)
            .map(
                watched ->
                    new Experimenting(
                        watched,
                        runnerOf(watched),
                        budget,
                        log,
                        test -> leaders.contains(test.id())))
            .filter(each -> each.size() > 0)
            .toList();
    if (!work.isEmpty()) {
      log.info(
          "PAFL: experimenting on {} (for up to {} s).",
          Warnings.count(work.stream().mapToInt(Experimenting::size).sum(), "failing test"),
          Math.max(0, Math.round(budget.left().toMillis() / 1000.0)));
    }
    for (int i = 0; i < work.size(); i++) {
      budget.withShare(1.0 / (work.size() - i), work.get(i)::run);
    }
  }

  /** Gives the failures that say the most. */
  private Set<TestId> trace(List<WatchedExecution> executions, List<WatchedExecution> all) {
    TestPattern wanted =
        failures(all).anyMatch(test -> settings.tests().matches(test.id()))
            ? settings.tests()
            : TestPattern.NONE;
    List<Tracing> work =
        executions.stream()
            .filter(WatchedExecution::hasFailure)
            .map(watched -> new Tracing(watched, runnerOf(watched), budget, wanted))
            .filter(tracing -> !tracing.failing().isEmpty())
            .toList();
    List<TestResult> failing =
        work.stream()
            .flatMap(tracing -> tracing.failing().stream())
            .map(Candidate::result)
            .toList();
    if (failing.isEmpty()) {
      return Set.of();
    }
    log.info(
        "PAFL: tracing {} (for up to {} s).",
        Warnings.count(failing.size(), "failing test"),
        Math.max(0, Math.round(budget.left().toMillis() / 1000.0)));
    Set<TestId> leaders =
        (failing.size() <= FEW
                ? failing
                : Leaders.among(recordings(all), failing, settings.ranking()))
            .stream().map(TestResult::id).collect(Collectors.toSet());
    for (int i = 0; i < work.size(); i++) {
      Tracing tracing = work.get(i);
      // One module's failures must leave time for those of the next.
      budget.withShare(
          1.0 / (work.size() - i), () -> tracing.run(test -> leaders.contains(test.id())));
    }
    return leaders;
  }

  private TestRunner runnerOf(WatchedExecution watched) {
    return new TestRunner(watched, inProcess, budget, log);
  }

  private static List<Recording> recordings(List<WatchedExecution> executions) {
    return executions.stream().map(WatchedExecution::recording).toList();
  }

  /** Passing tests only clear lines, so without a failing test's lines they have nothing to say. */
  private static boolean anySuspects(List<WatchedExecution> all) {
    return failures(all).anyMatch(test -> test.coverage() != null);
  }

  private static Stream<TestResult> failures(List<WatchedExecution> executions) {
    return executions.stream()
        .flatMap(watched -> watched.tests().stream())
        .map(JoinedTest::result)
        .filter(test -> test.verdict() == Verdict.FAILED);
  }
}
