package io.github.pafl.engine.internal.investigation.order;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.Global;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.RerunnableTests;
import io.github.pafl.engine.internal.investigation.Shortfall;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Settles, for each failure of one execution, whether other tests or chance decide how it ends. */
final class OrderOrChance {
  /** So many failures that came back at once are looked at for signs of another cause. */
  private static final int MAX_LOOKED_AT = 10;

  private final InvestigationContext context;
  private final Runs runs;
  private final SharedState state;
  private final OrderFindings verdicts;
  private final OrderSigns signs;
  private final OrderSearch search;
  private final Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();

  /** The tests that pass alone, and after all that ran before them in the build. */
  private final Set<TestCase> passAsInBuild = new HashSet<>();

  OrderOrChance(InvestigationContext context) {
    this.context = context;
    runs = new Runs(context);
    state = new SharedState(context);

    signs = new OrderSigns(context, state);
    search = new OrderSearch(runs, state);
    verdicts = new OrderFindings(context, runs, state, signs, findings);
  }

  Map<TestCase, List<Finding>> run(List<TestCase> failures) {
    // Which of several tests is the first to need a broken set-up differs, and so do their
    // messages.
    List<TestCase> differing =
        failures.stream()
            .filter(context.reruns()::containsKey)
            .filter(test -> !hasCause(test, Cause.Surroundings.class))
            .filter(test -> rerunOf(test).passed() || !hasCause(test, Cause.Shared.class))
            .sorted(TestCase.IN_ORDER)
            .toList();
    List<TestCase> open = new ArrayList<>(differing);
    boolean stopped = false;
    try {
      if (!differing.isEmpty()) {
        runs.runAlone(differing);
        // Before the earlier tests, which may well take all of the budget.
        repeat(
            differing.stream()
                .filter(test -> !FlakyCauses.sourcesIn(state.of(test)).isEmpty())
                .toList(),
            4);
        differing.forEach(test -> searchPolluter(test, differing));
        differing.stream()
            .filter(this::failsOtherwiseAlone)
            .limit(MAX_LOOKED_AT)
            .forEach(this::traceAfterOthers);
      }
      failures.stream()
          .filter(
              test ->
                  !context.reruns().containsKey(test) && test.result().failure().traced() != null)
          .filter(test -> !test.result().failure().isExplained())
          // A test that is new, or whose change is checked, has a likelier cause than such signs
          // point to.
          .filter(
              test ->
                  !context.budget().isDefault()
                      || !(hasCause(test, Cause.NewExpectation.class)
                          || hasCause(test, Cause.CheckedChange.class)))
          .limit(MAX_LOOKED_AT)
          .forEach(test -> followSigns(test, failures, open));
      repeat(open, 8);
      open.stream()
          .filter(test -> !differing.contains(test))
          .forEach(test -> searchPolluter(test, List.of()));
    } catch (OutOfTimeException | UncheckedIOException e) {
      stopped = true;
    }
    open.stream()
        .filter(test -> !findings.containsKey(test) && isFlaky(test))
        .forEach(verdicts::callFlaky);
    if (stopped) {
      guessOrder(
          differing.stream()
              .filter(test -> !findings.containsKey(test) && rerunOf(test).passed())
              .toList());
    }
    warn(
        differing.stream()
            .filter(test -> !findings.containsKey(test) && !context.refusals().isBarred(test))
            .toList(),
        stopped);
    return findings;
  }

  /**
   * With no time to find out more, a pass on the same code still says more than any edit or line.
   */
  private void guessOrder(List<TestCase> tests) {
    if (!tests.isEmpty()) {
      TestCase first = tests.get(0);
      Finding guess =
          Finding.of(
              new OrderCauses(context, state).guessed(first, earlierThan(first, context.tests())));
      tests.forEach(test -> findings.put(test, List.of(guess)));
      context
          .execution()
          .warn(RerunWarnings.outOfTime("tell whether another test or chance is the cause"));
    }
  }

  private static boolean hasCause(TestCase test, Class<? extends Cause> kind) {
    return test.result().failure().causes().stream().anyMatch(kind::isInstance);
  }

  private void searchPolluter(TestCase test, List<TestCase> differing) {
    if (findings.containsKey(test) || !runs.first(test, Prelude.NONE).passed()) {
      return;
    }
    List<TestCase> earlier = earlierThan(test, context.tests());
    List<TestCase> others =
        differing.stream()
            .filter(
                other ->
                    !findings.containsKey(other)
                        && runs.of(other, Prelude.NONE).stream().allMatch(TestOutcome::passed))
            .toList();
    List<TestCase> classmates =
        earlier.stream().filter(other -> other.testClass().equals(test.testClass())).toList();
    Optional<OrderSearch.Found> found =
        search
            .among(earlier, test, Prelude.NONE, false, others)
            // The framework may order a class's tests otherwise each time.
            .or(
                () ->
                    search.among(
                        classmates.stream()
                            .filter(other -> !state.writesFor(other, test).isEmpty())
                            .toList(),
                        test,
                        Prelude.apart(List.of()),
                        false,
                        List.of()));
    found.ifPresent(order -> verdicts.callOrder(order, test));
    if (found.isEmpty()
        && runs.of(test, Prelude.NONE.with(earlier)).stream().anyMatch(TestOutcome::passed)
        && earlierThan(test, RerunnableTests.all(context.suite())).equals(earlier)
        && !followsBarredTest(test)) {
      passAsInBuild.add(test);
    }
  }

  private static List<TestCase> earlierThan(TestCase test, List<TestCase> among) {
    return among.stream()
        .filter(
            other ->
                OrderInvestigation.ranBefore(other, test)
                    && other.result().verdict() != Outcome.SKIPPED)
        .toList();
  }

  private boolean followsBarredTest(TestCase test) {
    return earlierThan(test, context.tests()).stream().anyMatch(context.refusals()::isBarred);
  }

  private boolean looksAtItsJvm(TestCase test) {
    return state.has(test, Access.Type.JVM, name -> true);
  }

  private boolean failsOtherwiseAlone(TestCase test) {
    return runs.of(test, Prelude.NONE).stream()
        .noneMatch(outcome -> outcome.passed() || outcome.reproduces(test));
  }

  /** A test that has a bug to show may still need others to get that far. */
  private void traceAfterOthers(TestCase test) {
    List<TestCase> earlier = earlierThan(test, context.tests());
    Stream.of(
            earlier.stream().filter(other -> other.testClass().equals(test.testClass())).toList(),
            earlier)
        .distinct()
        .map(Prelude.NONE::with)
        .filter(prelude -> runs.first(test, prelude).reproduces(test))
        .findFirst()
        .flatMap(prelude -> runs.traceFailure(test, prelude))
        .ifPresent(trace -> findings.put(test, List.of(Finding.of(trace))));
  }

  private void followSigns(TestCase test, List<TestCase> failures, List<TestCase> open) {
    if (signs.readsAnotherFailure(test, failures)) {
      searchPolluter(test, List.of(test));
    }
    Map<String, Path> files = state.leftFiles(test);
    List<TestCase> writers = signs.writersOf(files.keySet(), test);
    Prelude without = Prelude.apart(List.copyOf(files.values()));
    if (!findings.containsKey(test)
        && !writers.isEmpty()
        && runs.first(test, without.with(List.of())).passed()) {
      search
          .among(writers, test, without, false, List.of())
          .ifPresent(found -> verdicts.callOrder(found, test));
    }
    if (!findings.containsKey(test)) {
      search
          .among(signs.settersFor(test), test, Prelude.apart(List.of()), true, List.of())
          .ifPresent(found -> verdicts.callOrder(found, test));
    }
    if (!findings.containsKey(test) && (hasEndedOtherwise(test) || signs.dependsOnChance(test))) {
      open.add(test);
    }
  }

  /**
   * Runs each test alone until it has run so often, or half that if runs are slow. Some chance is
   * drawn only when a JVM starts.
   */
  private void repeat(List<TestCase> open, int times) {
    for (int round = 0; round < times; round++) {
      List<TestCase> tests =
          open.stream()
              .filter(
                  test ->
                      !findings.containsKey(test)
                          && !isSettled(test)
                          && runs.of(test, Prelude.NONE).size()
                              < (runs.areQuick() ? times : times / 2))
              .toList();
      if (!tests.isEmpty()) {
        runs.runAlone(tests);
      }
    }
  }

  /** Any investigation's runs count, since the check of the changes may have met chance first. */
  private boolean hasEndedOtherwise(TestCase test) {
    return context.seen().isUnsteady(test, any -> true)
        || context.seen().of(test, each -> each.isControl() && !(each instanceof Prelude)).stream()
            .anyMatch(TestOutcome::passed);
  }

  private boolean isSettled(TestCase test) {
    List<TestOutcome> alone = runs.of(test, Prelude.NONE);
    return (runs.isUnsteady(test) && runs.all(test).size() >= 4)
        || (alone.size() >= 2
            && failsOtherwiseAlone(test)
            && FlakyCauses.sourcesIn(state.of(test)).isEmpty());
  }

  /** The build's own run counts only against runs that were like it. */
  private boolean isFlaky(TestCase test) {
    return runs.isUnsteady(test)
        || (passAsInBuild.contains(test) && !mayPassForAFileItWrote(test) && !looksAtItsJvm(test));
  }

  /** Main code that fills a cache on disk may have a bug that only its first run shows. */
  private boolean mayPassForAFileItWrote(TestCase test) {
    return state.of(test).stream()
        .anyMatch(
            at ->
                at.type() == Access.Type.WRITE
                    && at.global() == Global.FILE
                    && !context.code().isTestClass(at.className()));
  }

  private void warn(List<TestCase> unexplained, boolean stopped) {
    if (unexplained.isEmpty()) {
      return;
    }
    TestCase first = unexplained.get(0);
    String why = stopped ? RerunWarnings.NO_TIME_TO_TELL : whyItDiffers(first);
    context
        .execution()
        .warn(
            RerunWarnings.notReproduced(
                unexplained.stream().map(test -> test.result().shortName()).toList(),
                Shortfall.describe(rerunOf(first)),
                first.result().coverage() == null ? "has no coverage" : "is ranked without a trace",
                why));
  }

  private String whyItDiffers(TestCase test) {
    List<TestOutcome> alone = runs.of(test, Prelude.NONE);
    if (alone.isEmpty()) {
      return RerunWarnings.UNKNOWN_WHY;
    } else if (alone.stream().allMatch(outcome -> outcome.reproduces(test))) {
      return RerunWarnings.ONLY_UNTRACED;
    } else if (passAsInBuild.contains(test)) {
      return looksAtItsJvm(test) ? RerunWarnings.MAY_SEE_AGENT : RerunWarnings.PASSES_SINCE;
    } else if (alone.stream().allMatch(TestOutcome::passed)) {
      return RerunWarnings.PASSES_ALONE;
    } else if (followsBarredTest(test)) {
      return RerunWarnings.NEEDS_REFUSED_TEST;
    } else if (runs.all(test).stream()
        .anyMatch(outcome -> outcome.reproduces(test) || !outcome.hasEnded() || outcome.passed())) {
      return RerunWarnings.UNKNOWN_WHY;
    }
    return FlakyCauses.sourcesIn(state.of(test)).isEmpty() || areAlike(alone)
        ? RerunWarnings.LEAVES_SOMETHING
        : RerunWarnings.VALUES_VARY;
  }

  private static boolean areAlike(List<TestOutcome> outcomes) {
    return outcomes.stream().map(outcome -> outcome.thrown().messages).distinct().count() == 1;
  }

  private TestOutcome rerunOf(TestCase test) {
    return requireNonNull(context.reruns().get(test));
  }
}
