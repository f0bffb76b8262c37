package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.FindingsView;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.ProjectLayout;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the causes that the failures hold, and puts them in terms of the report. */
final class CauseBuilder {
  private CauseBuilder() {}

  /** What was checked comes first, and then what explains the most tests. */
  static List<CauseView> of(
      List<TestResult> tests, Map<Cause, SliceView.Chain> chains, ProjectLayout root) {
    Map<Cause, List<TestResult>> byCause = new LinkedHashMap<>();
    for (TestResult test : tests) {
      ShownCauses.of(test.failure())
          .forEach(cause -> byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(test));
    }
    List<CauseView> views = new ArrayList<>();
    byCause.entrySet().stream()
        .sorted(
            Comparator.comparing(
                    (Map.Entry<Cause, List<TestResult>> entry) -> entry.getKey().priority())
                .thenComparingInt(entry -> -entry.getValue().size()))
        .forEach(
            entry ->
                views.add(
                    viewOf(
                        entry.getKey(),
                        entry.getValue(),
                        chains.get(entry.getKey()),
                        views,
                        root)));
    return views;
  }

  private static CauseView viewOf(
      Cause cause,
      List<TestResult> tests,
      SliceView.@Nullable Chain chain,
      List<CauseView> earlier,
      ProjectLayout root) {
    List<String> notes = new ArrayList<>(cause.notes().stream().map(Wording::text).toList());
    List<String> assertions =
        tests.stream().flatMap(test -> expectationOf(test).stream()).distinct().toList();
    if (cause.mayBeMeant() && !assertions.isEmpty()) {
      notes.add(
          0,
          "If you meant it, the "
              + (assertions.size() == 1 ? "check to look at is " : "checks to look at are ")
              + Warnings.some(assertions)
              + ".");
    }
    notes.addAll(0, ShownCauses.carriedBy(cause, tests));
    notes.addAll(0, Remarks.on(tests, !cause.mayBeMeant() && !cause.isWhole()));
    Optional<String> samePatch =
        earlier.stream()
            .filter(view -> view.patch().equals(cause.patch()))
            .map(CauseView::patchName)
            .findFirst();
    return new CauseView(
        cause,
        cause.claimFor(tests.size()),
        cause.detail().text(),
        tests,
        cause.excerpts().stream().map(excerpt -> viewOf(excerpt, root)).toList(),
        becauseOf(cause, tests, root),
        notes,
        chain,
        cause.patch().isEmpty() ? "" : samePatch.orElse("cause-" + (earlier.size() + 1) + ".patch"),
        samePatch.isPresent());
  }

  /** A fix is shown beside the test's other cause, which has the steps. */
  private static CauseView.Because becauseOf(
      Cause cause, List<TestResult> tests, ProjectLayout root) {
    return tests.stream()
        .filter(
            test -> !cause.proposesEdit() && !test.failure().found(Finding.Step.class).isEmpty())
        .findFirst()
        .map(
            test ->
                new CauseView.Because(
                    tests.size() == 1 ? "Why" : "Why, in " + Failure.cut(test.shortName(), 160),
                    test.failure().found(Finding.Step.class).stream()
                        .map(
                            step ->
                                viewOf(
                                    new Cause.Excerpt(step.place(), "", List.of(), step.text()),
                                    root))
                        .toList()))
        .orElse(CauseView.Because.NONE);
  }

  private static CauseView.Excerpt viewOf(Cause.Excerpt excerpt, ProjectLayout root) {
    Location place = excerpt.place();
    String file = root.relative(place.file());
    int indent =
        excerpt.diff().stream()
            .map(line -> line.substring(1))
            .filter(text -> !text.startsWith("... "))
            .mapToInt(text -> text.length() - text.stripLeading().length())
            .min()
            .orElse(0);
    return new CauseView.Excerpt(
        place.file(),
        new FindingsView.Place(file, place.line(), place.endLine()),
        excerpt.className().isEmpty()
            ? file + ":" + place.line()
            : excerpt.className() + "(" + place.file().getFileName() + ":" + place.line() + ")",
        excerpt.diff().stream()
            .map(
                line ->
                    line.charAt(0)
                        + "  "
                        + line.substring(line.startsWith("... ", 1) ? 1 : 1 + indent))
            .toList(),
        excerpt.reason().text());
  }

  /** Where the test's expected value is written, or else its check. */
  private static Optional<String> expectationOf(TestResult test) {
    return Remarks.expectedOf(test).or(() -> assertionOf(test));
  }

  /** The line of the test that expected something else. An exception is seldom meant. */
  private static Optional<String> assertionOf(TestResult test) {
    List<StackTrace.Cause> causes = test.failure().stack().causes();
    if (causes.size() != 1 || !causes.get(0).isAssertion()) {
      return Optional.empty();
    }
    List<StackTrace.Frame> own =
        causes.get(0).frames().stream()
            .filter(
                frame -> frame.line() > 0 && frame.className().startsWith(test.id().testClass()))
            .toList();
    return Stream.concat(
            own.stream().filter(frame -> frame.method().equals(test.id().method())), own.stream())
        .map(frame -> frame.fileName() + ":" + frame.line())
        .findFirst();
  }
}
