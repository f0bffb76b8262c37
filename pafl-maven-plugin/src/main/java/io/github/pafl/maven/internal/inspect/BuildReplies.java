package io.github.pafl.maven.internal.inspect;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.FindingsView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.report.CauseText;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Answers about the changes and the experiments of a build, which need no traced run. */
record BuildReplies(Report report, Reply reply) {
  void changes(Changes changes) {
    List<Changes.Change> all =
        changes.in(
            report.lines().stream()
                .map(line -> line.code().file().path())
                .collect(Collectors.toSet()),
            warning -> reply.add(Reply.rowOf(warning)));
    List<String> rows = new ArrayList<>();
    for (RankedLine line : report.lines()) {
      all.stream()
          .filter(change -> change.touches(line.code()))
          .findFirst()
          .ifPresent(
              change -> {
                rows.add(
                    "  "
                        + line.location()
                        + "  "
                        + Failure.cut(line.text().strip(), 100)
                        + "  // It "
                        + change.text()
                        + "."
                        + (line.has(EvidenceKind.CHECKED_CHANGE)
                            ? " It is part of the checked cause."
                            : ""));
                reply.suggest(line.location());
              });
    }
    report.causes().stream()
        .filter(cause -> cause.cause().isAboutChanges())
        .limit(3)
        .forEach(cause -> reply.add(Failure.cut(cause.text(), 3 * Reply.WIDTH)));
    reply.add(
        rows.isEmpty()
            ? "PAFL knows of no changed line of main code that a failing test ran. It looks at what Git shows as not committed, or as made on this branch."
            : "The failing tests ran these changed lines of main code:");
    reply.addAll(rows, "line");
    reply.suggest("experiments");
  }

  void experiments(List<TestResult> failures) {
    List<String> rows = new ArrayList<>();
    for (CauseView cause : report.causes()) {
      if (cause.tests().stream().anyMatch(failures::contains)) {
        rows.add(
            (cause.checked() ? "Shown by an experiment: " : "Not checked by an experiment: ")
                + Failure.cut(cause.text(), 3 * Reply.WIDTH));
        CauseText.details(cause, 3, 0, 3).forEach(row -> rows.add("  " + row));
      }
    }
    long traced = failures.stream().filter(test -> test.failure().traced() != null).count();
    if (traced > 0) {
      rows.add(
          Warnings.count((int) traced, "test") + " ran again under the tracer, and failed again.");
    }
    for (FindingsView view : report.ranking().findings()) {
      if (failures.contains(view.test())) {
        rows.add(Failure.cut(view.test().shortName(), Reply.WIDTH) + ": " + view.tally());
        if (view.tried() > 0) {
          rows.add(
              "  How those runs ended: "
                  + new TreeMap<>(view.counts())
                      .entrySet().stream()
                          .filter(count -> count.getValue() > 0)
                          .map(
                              count ->
                                  count.getValue()
                                      + " "
                                      + Names.of(count.getKey()).replace('-', ' '))
                          .collect(Collectors.joining(", "))
                  + ".");
        }
        view.findings().stream()
            .map(row -> "  " + Failure.cut(row.text(), 2 * Reply.WIDTH))
            .distinct()
            .forEach(rows::add);
      }
    }
    report.warnings().stream()
        .filter(warning -> !Warnings.isAboutStaleness(warning))
        .forEach(warning -> rows.add(Reply.rowOf(warning)));
    reply.addAll(rows.isEmpty() ? List.of("No experiment was run.") : rows, "row");
    if (report.mayGainFromExperiments()) {
      reply.add("To try small edits, and perhaps find a fix: " + report.deeperCommand());
    }
    reply.suggest("lines");
  }
}
