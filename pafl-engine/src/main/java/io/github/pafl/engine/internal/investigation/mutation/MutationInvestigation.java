package io.github.pafl.engine.internal.investigation.mutation;

import io.github.pafl.engine.internal.investigation.ControlledInvestigation;
import io.github.pafl.engine.internal.investigation.ControlledTest;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.JavaSources;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Edits the suspects in small ways. What an edit does to the tests grades its line, and may be a
 * fix.
 */
public final class MutationInvestigation implements Investigation {
  private static final String KIND = Finding.Result.EDITS;
  private static final int MAX_FAILURES = 50;

  /** So many failures lead a search of their own. The others only try what mends those. */
  private static final int MAX_SEARCHES = 5;

  @Override
  public Depth depth() {
    return Depth.PERTURB;
  }

  @Override
  public String activity() {
    return "experimenting on";
  }

  @Override
  public double share() {
    return 0.7;
  }

  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures.stream()
        .filter(
            test ->
                test.result().coverage() != null
                    && test.result().failure().traced() != null
                    && !test.result().failure().isExplained())
        .limit(MAX_FAILURES)
        .toList();
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    JavaSources sources = context.suite().sources();
    if (sources == null) {
      return Map.of();
    }
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    Grades grades = new Grades();
    try (SourceCompiler compiler = new SourceCompiler(sources)) {
      search(failures, context, compiler, grades, findings);
    } catch (IOException | UncheckedIOException e) {
      ControlledInvestigation.warnOf(e, context);
    }
    for (TestCase test : failures) {
      findings.computeIfAbsent(test, key -> new ArrayList<>()).addAll(grades.cluesFor(test));
    }
    return findings;
  }

  private static void search(
      List<TestCase> failures,
      InvestigationContext context,
      SourceCompiler compiler,
      Grades grades,
      Map<TestCase, List<Finding>> findings)
      throws IOException {
    Recording recording = context.execution().recording();
    List<Location> ranking = context.ranking().lines();
    Judge judge = new Judge(context, recording, failures);
    List<TestCase> open = new ArrayList<>(failures);
    Set<TestCase> fixed = new HashSet<>();
    for (int searches = 0;
        searches < MAX_SEARCHES && !open.isEmpty() && !context.budget().isSpent();
        searches++) {
      TestCase lead = open.get(0);
      open.removeIf(test -> test.testMethod().equals(lead.testMethod()));
      ControlledTest test =
          new ControlledTest(
              lead, context, recording, context.budget().share(open.isEmpty() ? 1 : 0.7));
      if (test.obstacle().isPresent()) {
        continue; // The investigations of inputs and branches say why.
      }
      MutantSearch search =
          new MutantSearch(
              test,
              new Suspects(test, ranking, recording, compiler),
              compiler,
              judge,
              grades,
              context);
      Optional<MutantSearch.Found> found = search.run();
      findings
          .computeIfAbsent(lead, key -> new ArrayList<>())
          .addAll(
              List.of(
                  summary(test, grades, found.isPresent(), search.wasCutShort()),
                  new Finding.Counts(test.counts())));
      found.ifPresent(
          fix ->
              fix.tests().stream()
                  .filter(fixed::add)
                  .forEach(
                      each ->
                          findings
                              .computeIfAbsent(each, key -> new ArrayList<>())
                              .add(fix.finding())));
      open.removeAll(fixed);
    }
  }

  private static Finding summary(
      ControlledTest test, Grades grades, boolean fixed, boolean cutShort) {
    int statements = grades.statementsOf(test.test());
    int edits = test.counts().values().stream().mapToInt(Integer::intValue).sum();
    if (edits == 0) {
      return Finding.missing(
          KIND,
          Wording.of(
              cutShort
                  ? "No edit was tried, as the budget ended first."
                  : "No edit was tried. That needs Java code which this build has compiled, and which runs the same when it is compiled again."));
    }
    List<Location> mending =
        Stream.of(Grades.Grade.MENDS, Grades.Grade.MENDS_BUT_BREAKS)
            .flatMap(grade -> grades.having(test.test(), grade).stream())
            .toList();
    String tried =
        "Of "
            + Warnings.count(edits, "small edit")
            + " to "
            + Warnings.count(statements, "statement")
            + ", ";
    String rest =
        (fixed || mending.isEmpty()
                ? ""
                : " None of those is offered as a fix, since each breaks another test, only skips code, or could not be confirmed.")
            + (cutShort && !fixed ? " A larger pafl.budget would try more." : "");
    return mending.isEmpty()
        ? Finding.missing(KIND, Wording.of(tried + "none made the test pass." + rest))
        : Finding.of(
            KIND,
            Wording.of(
                tried
                    + "the test passed with some at "
                    + Warnings.some(mending.stream().map(Location::shortName).toList())
                    + "."
                    + rest),
            mending,
            List.of());
  }
}
