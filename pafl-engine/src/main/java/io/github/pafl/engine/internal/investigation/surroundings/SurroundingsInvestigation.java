package io.github.pafl.engine.internal.investigation.surroundings;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.RerunnableTests;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.protocol.Check;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the tests that fail for this machine's zone, locale, charset or date, or for the line ends
 * of its checkout. It runs only those that show a sign of it.
 */
public final class SurroundingsInvestigation implements Investigation {
  private static final int MAX_TESTS = 20;

  @Override
  public Depth depth() {
    return Depth.TRACE;
  }

  @Override
  public String purpose() {
    return "the runs with other settings of the machine";
  }

  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures.stream()
        .filter(test -> !test.result().failure().isExplained())
        .filter(
            test ->
                test.result().failure().causes().stream()
                    .noneMatch(Cause.CheckedChange.class::isInstance))
        .limit(MAX_TESTS)
        .toList();
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    // All run together, so that a setting which has been tried for one costs the others nothing.
    // One that ended otherwise when it ran again is a case for the search for chance.
    List<TestCase> open =
        new ArrayList<>(
            failures.stream().filter(test -> !context.reruns().containsKey(test)).toList());
    List<TestCase> company =
        RerunnableTests.byClass(open.stream().sorted(TestCase.IN_ORDER).toList());
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    SettingSearch settings = new SettingSearch(context);
    try {
      while (!open.isEmpty()) {
        findings.putAll(search(open, company, settings, context));
        open.remove(0);
        open.removeAll(findings.keySet());
      }
    } catch (OutOfTimeException e) {
      context
          .execution()
          .warn(RerunWarnings.outOfTime("check whether this machine's settings are the cause"));
    } catch (IOException | UncheckedIOException e) {
      // The trace or the check of the changes has met the same, and warned of it.
    }
    return findings;
  }

  private static Map<TestCase, List<Finding>> search(
      List<TestCase> tests,
      List<TestCase> company,
      SettingSearch settings,
      InvestigationContext context)
      throws IOException {
    TestSuite.Changes changes = context.suite().changes();
    Map<TestCase, List<Finding>> found = Map.of();
    if (changes != null) {
      LineEndSearch lineEnds = new LineEndSearch(context, changes);
      List<Path> files = lineEnds.suspectsFor(tests.get(0));
      found = files.isEmpty() ? found : lineEnds.tryOut(files, tests, company);
    }
    for (Alternatives.Alternative alternative :
        found.isEmpty()
            ? settings.alternativesFor(tests.get(0))
            : List.<Alternatives.Alternative>of()) {
      found = found.isEmpty() ? settings.tryOut(alternative, tests, company) : found;
    }
    return found;
  }

  /** The tests that have the cause, from the first on. There are none if the first has not. */
  static Map<TestCase, Check> confirm(
      List<TestCase> tests, List<TestCase> company, Condition passing, Protocol protocol) {
    if (!protocol.controlled(company, passing).contains(tests.get(0))) {
      return Map.of();
    }
    Map<TestCase, Check> checks =
        protocol.confirm(tests, open -> company, passing, passing.control(), false);
    Check.Standing first = requireNonNull(checks.get(tests.get(0))).standing();
    checks
        .values()
        .removeIf(
            check ->
                check.standing() != first
                    || check.passes() == 0
                    || !(check.holds() || first == Check.Standing.UNFINISHED));
    return checks;
  }

  /**
   * Gives each test the cause, and the first the reason too.
   *
   * @param account its claim completes "3 tests ..."
   */
  static Map<TestCase, List<Finding>> findingsOf(
      Account account, Map<TestCase, Check> checks, List<Finding> reason) {
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    for (Check first : checks.values().stream().limit(1).toList()) {
      List<Wording> notes = new ArrayList<>(account.notes());
      if (!first.holds()) {
        notes.add(0, first.shortfall());
      }
      String claim = "{tests} " + (first.holds() ? "" : "probably ") + account.claim();
      Finding cause =
          Finding.of(
              new Cause.Surroundings(
                  new Account(claim, account.detail(), account.excerpts(), notes), first.holds()));
      for (TestCase test : checks.keySet()) {
        findings.put(
            test,
            Stream.concat(Stream.of(cause), findings.isEmpty() ? reason.stream() : Stream.empty())
                .toList());
      }
    }
    return findings;
  }
}
