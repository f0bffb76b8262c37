package io.github.pafl.engine.internal.investigation.order;

import io.github.pafl.engine.internal.method.experiment.Bisection;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the fewest other tests that decide how a failing one ends. */
final class OrderSearch {
  private static final int FEW = 8;

  /**
   * The tests whose running first makes the difference.
   *
   * @param needed whether the failing test passes after them, and not the reverse
   * @param tests the failures for which that has held each time
   */
  record Found(Runs.Setting setting, boolean needed, List<TestCase> tests) {}

  private final Runs runs;
  private final SharedState state;

  OrderSearch(Runs runs, SharedState state) {
    this.runs = runs;
    this.state = state;
  }

  /**
   * Searches among some tests.
   *
   * @param start how the failing test runs alone
   * @param others failures that may have the same cause
   */
  Optional<Found> among(
      List<TestCase> candidates,
      TestCase test,
      Runs.Setting start,
      boolean needed,
      List<TestCase> others) {
    Predicate<List<TestCase>> decides =
        before ->
            !runs.isUnsteady(test)
                && endsAfter(runs.first(test, start.after(before)), test, needed);
    List<TestCase> suspects = state.likeliestFirst(candidates, test);
    Optional<List<TestCase>> enough =
        IntStream.of(1, FEW, suspects.size())
            .map(count -> Math.min(count, suspects.size()))
            .filter(count -> count > 0)
            .distinct()
            .mapToObj(count -> suspects.subList(0, count))
            .filter(decides)
            .findFirst();
    if (enough.isEmpty()) {
      return Optional.empty();
    }
    Runs.Setting setting = start.after(Bisection.minimal(enough.get(), decides));
    List<TestCase> tests =
        Stream.concat(
                Stream.of(test),
                others.stream()
                    .filter(
                        other ->
                            !setting.before().contains(other)
                                && other.fork() == test.fork()
                                && setting.before().stream()
                                    .allMatch(
                                        before -> TestCase.IN_ORDER.compare(before, other) < 0)))
            .distinct()
            .sorted(TestCase.IN_ORDER)
            .toList();
    return Optional.of(new Found(setting, needed, confirm(tests, test, setting, needed)))
        .filter(found -> found.tests.contains(test));
  }

  /** Chance can look like order for a run or two, so both ways are repeated. */
  private List<TestCase> confirm(
      List<TestCase> candidates, TestCase test, Runs.Setting setting, boolean needed) {
    List<TestCase> tests = new ArrayList<>(candidates);
    boolean doubtful =
        !Chance.sourcesIn(state.of(test)).isEmpty()
            || setting.before().stream()
                .allMatch(before -> state.writesFor(before, test).isEmpty());
    for (int round = (runs.areQuick() ? 2 : 1) * (doubtful ? 2 : 1);
        round > 0 && tests.contains(test);
        round--) {
      for (Runs.Setting each : List.of(setting, setting.after(List.of()))) {
        List<TestCase> running = List.copyOf(tests);
        List<TestOutcome> outcomes = runs.run(running, each);
        tests.removeIf(
            one ->
                !endsAfter(
                    outcomes.get(running.indexOf(one)), one, each.before().isEmpty() != needed));
        if (!tests.contains(test)) {
          break;
        }
      }
    }
    tests.removeIf(runs::isUnsteady);
    return tests;
  }

  private static boolean endsAfter(TestOutcome outcome, TestCase test, boolean passing) {
    return passing ? Runs.passed(outcome) : outcome.reproduces(test);
  }
}
