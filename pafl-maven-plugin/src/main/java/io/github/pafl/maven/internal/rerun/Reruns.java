package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.maven.internal.collect.JoinedTest;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.settings.Depth;
import io.github.pafl.maven.internal.warning.Warnings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.Logger;

/** Records again what ran in parallel or in Maven's JVM: failing tests, then the nearest others. */
public final class Reruns {
  private Reruns() {}

  /**
   * Fills the gaps of some executions, if any of the build's has a failure.
   *
   * @param all the executions of the build so far, which include those
   */
  public static void recordAgain(
      InProcessJvm inProcess,
      List<WatchedExecution> executions,
      List<WatchedExecution> all,
      Budget budget,
      Logger log) {
    if (failures(all).findAny().isEmpty()) {
      return;
    }
    List<Rerecording> work =
        executions.stream()
            .filter(watched -> watched.settings().rerun().depth() != Depth.COVERAGE)
            .filter(watched -> watched.tests().stream().anyMatch(watched::canRecordAgain))
            .map(watched -> new Rerecording(inProcess, watched, budget))
            .filter(rerecording -> rerecording.size() > 0)
            .toList();
    if (work.isEmpty() || (!anySuspects(all) && work.stream().noneMatch(Rerecording::hasFailing))) {
      return;
    }
    log.info(
        "PAFL: running {} again, serially, to record coverage (for up to {} s).",
        Warnings.count(work.stream().mapToInt(Rerecording::size).sum(), "test"),
        budget.left().toSeconds());
    work.forEach(Rerecording::recordFailing);

    boolean anySuspects = anySuspects(all);
    if (anySuspects) {
      Nearness nearness = new Nearness(all.stream().map(WatchedExecution::recording).toList());
      Map<Rerecording, Integer> nearest = new HashMap<>();
      work.forEach(rerecording -> nearest.put(rerecording, rerecording.nearest(nearness)));
      work.stream()
          .sorted(Comparator.comparing(rerecording -> -requireNonNull(nearest.get(rerecording))))
          .forEach(rerecording -> rerecording.recordPassing(nearness));
    }
    work.forEach(rerecording -> rerecording.finish(anySuspects));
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
