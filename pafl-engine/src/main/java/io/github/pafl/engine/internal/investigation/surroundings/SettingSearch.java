package io.github.pafl.engine.internal.investigation.surroundings;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Global;
import io.github.pafl.engine.internal.change.GreenBuild;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.change.MachineSetting;
import io.github.pafl.engine.internal.investigation.Comparisons;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.investigation.TraceLoader;
import io.github.pafl.engine.internal.method.slice.Sweep;
import io.github.pafl.engine.internal.protocol.Check;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.InAdjustedJvm;
import io.github.pafl.engine.internal.protocol.Patience;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.recording.trace.Comparison;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.TestCase;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs failing tests with one setting of the machine changed at a time. */
final class SettingSearch {
  private static final Map<MachineSetting, String> REMEDIES =
      Map.of(
          MachineSetting.ZONE,
              "Give the code or the test a zone of its own, or set -Duser.timezone in Surefire's argLine.",
          MachineSetting.LOCALE,
              "Give the code or the test a locale of its own, or set -Duser.language and -Duser.country in Surefire's argLine.",
          MachineSetting.CHARSET, "Name the charset where bytes become text, or text bytes.",
          MachineSetting.DATE, "Give the code a Clock, which the test can fix.");

  private final InvestigationContext context;
  private final Comparisons comparisons;
  private final TraceLoader traces;
  private final Optional<History> history;
  private final Budget forTries;

  SettingSearch(InvestigationContext context) {
    this.context = context;
    // Tries that find nothing must leave time to look for chance and for other tests.
    forTries = context.budget().share(0.6);
    comparisons = new Comparisons(context);
    traces = new TraceLoader(context.execution());
    history = Optional.ofNullable(context.suite().changes()).map(TestSuite.Changes::history);
  }

  List<Alternatives.Alternative> alternativesFor(TestCase test) {
    // Tests that were not forked had the settings of Maven's own JVM.
    Map<String, String> properties =
        context
            .execution()
            .fork(test.fork())
            .map(jvm -> jvm.properties)
            .orElseGet(
                () ->
                    System.getProperties().stringPropertyNames().stream()
                        .collect(Collectors.toMap(name -> name, System::getProperty)));
    return new Alternatives(
            properties,
            greenFor(test).map(GreenBuild::settings).orElse(Map.of()),
            reachedBy(test),
            String.join("\n", test.messages()),
            () ->
                context
                    .code()
                    .sourceOfClass(test.testClass())
                    .flatMap(file -> history.flatMap(own -> own.lastCommitted(file.path()))),
            LocalDate.now(ZoneId.systemDefault()))
        .all();
  }

  /**
   * Empty unless the first test passes with the alternative, and that is not seen to be chance.
   *
   * @param tests the others may have the same cause
   */
  Map<TestCase, List<Finding>> tryOut(
      Alternatives.Alternative alternative, List<TestCase> tests, List<TestCase> company) {
    TestCase test = tests.get(0);
    Condition condition = InAdjustedJvm.withProperties(alternative.properties());
    Protocol protocol = context.protocol();
    if (!context.protocol(forTries).outcome(test, company, condition, Patience.NORMAL).passed()) {
      return Map.of();
    }
    String where =
        (alternative.setting() == MachineSetting.DATE ? "on " : "in ") + alternative.value();
    Comparison.Contrast contrast =
        new Comparison.Contrast(where, alternative.setting() == MachineSetting.DATE);
    Map<TestCase, Check> checks =
        SurroundingsInvestigation.confirm(tests, company, condition, protocol);
    if (checks.isEmpty()) {
      return Map.of();
    }
    Optional<Comparisons.Result> compared =
        comparisons.with(condition, test, test.result().failure().traced(), contrast);
    List<Wording> notes =
        new ArrayList<>(List.of(Wording.of(requireNonNull(REMEDIES.get(alternative.setting())))));
    greenFor(test).flatMap(GreenBuild::differences).ifPresent(notes::add);
    Account account =
        new Account(
            "{depends|depend} on "
                + alternative.setting().words
                + ". {It passes|They pass} "
                + where
                + ", and {fails|fail} with the build's",
            Wording.of(alternative.today() + "."),
            placesOf(alternative.setting(), test, compared.map(Comparisons.Result::comparison)),
            notes);
    return SurroundingsInvestigation.findingsOf(
        account, checks, compared.map(Comparisons.Result::findings).orElse(List.of()));
  }

  /** The last reading before the runs part. Without a comparison, the last before the failure. */
  private List<Cause.Excerpt> placesOf(
      MachineSetting setting, TestCase test, Optional<Comparison> comparison) {
    // A formatter may use only one of the locale and the zone.
    Function<Accesses.At, Wording> reason =
        at ->
            Wording.of(
                setting.words
                    + (comparison.isPresent() && at.global() != Global.FORMATS
                        ? " is read here"
                        : " is probably read here"));
    List<Accesses.At> before =
        comparison
            .map(
                own ->
                    own.failing()
                        .accessesOf(
                            Sweep.backwardSlice(
                                own.failing().trace().graph(),
                                own.firstDifference().orElseThrow())))
            .orElseGet(() -> reachedBy(test));
    return before.stream()
        .filter(at -> Alternatives.reads(at, setting))
        .flatMap(
            at -> Excerpts.of(context.code(), at.className(), at.line(), reason.apply(at)).stream())
        .findFirst()
        .or(
            () ->
                comparison.flatMap(
                    own ->
                        own.failing()
                            .excerptOf(
                                own.firstDifference().orElseThrow(),
                                Wording.of(setting.words + " first makes a difference here"))))
        .stream()
        .toList();
  }

  private List<Accesses.At> reachedBy(TestCase test) {
    return traces
        .load(test.result().failure().traced())
        .map(traced -> traced.accessesOf(traced.run().nodes(Map.of())))
        .orElse(List.of());
  }

  private Optional<GreenBuild> greenFor(TestCase test) {
    return history.flatMap(History::lastGreen).filter(green -> green.passed().test(test.id()));
  }
}
