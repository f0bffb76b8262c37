package io.github.pafl.maven.internal.inspect;

import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.List;
import java.util.stream.Stream;

/**
 * The failures that a question is about.
 *
 * @param runs those of them that can be stepped through, in the same order
 */
record ChosenFailures(Report report, List<TestResult> tests, List<RunText> runs) {
  static ChosenFailures of(Report report, TestFilter wanted) {
    List<RunView> runs = report.ranking().debugging().runs();
    List<TestResult> traced = runs.stream().map(RunView::test).toList();
    // One failure of each answer goes first, and of those one that has a run.
    List<TestResult> tests =
        Stream.of(
                report.answers().stream()
                    .flatMap(answer -> answer.tests().stream().filter(traced::contains).limit(1)),
                traced.stream(),
                report.failures().stream())
            .flatMap(some -> some)
            .distinct()
            .filter(test -> wanted.isEmpty() || wanted.matches(test.id()))
            .toList();
    return new ChosenFailures(
        report,
        tests,
        tests.stream()
            .filter(traced::contains)
            .map(test -> new RunText(runs.get(traced.indexOf(test)), report.sources()))
            .toList());
  }

  /** The first that has suspects of its own, or else the first of all. */
  TestResult leading() {
    return tests.stream()
        .filter(
            test ->
                report.ranking().suspects().stream()
                    .anyMatch(group -> group.tests().contains(test)))
        .findFirst()
        .orElse(tests.get(0));
  }

  String label() {
    return tests.size() < report.failures().size() ? "the chosen tests" : "the failing tests";
  }

  void sayWhyNotTraced(Reply reply) {
    reply.add(
        "No run of "
            + label()
            + " was traced, so there are no values to show. Whether a test is traced depends on pafl.depth, pafl.budget, pafl.disposable and pafl.rerunIncludes.");
    reply.warn(report.warnings().stream().filter(warning -> !Warnings.isAboutStaleness(warning)));
  }
}
