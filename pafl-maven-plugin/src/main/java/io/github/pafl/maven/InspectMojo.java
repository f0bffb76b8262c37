package io.github.pafl.maven;

import io.github.pafl.engine.internal.explanation.ReportSettings;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.loading.Shards;
import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.maven.internal.changes.GitHistory;
import io.github.pafl.maven.internal.exchange.ReportInput;
import io.github.pafl.maven.internal.inspect.Inspection;
import io.github.pafl.maven.internal.inspect.Question;
import io.github.pafl.maven.internal.project.BuildReport;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.project.Machine;
import io.github.pafl.maven.internal.report.ReportDirectory;
import io.github.pafl.maven.internal.settings.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Answers a question about the failing run from the stored recordings, in plain text. It runs no
 * test and changes no file.
 */
@Mojo(name = "inspect", aggregator = true, threadSafe = true, requiresProject = false)
public final class InspectMojo extends ReadingMojo {
  /**
   * A line (Fare.java:14), a method (Fare.of), a step's id (s1.57), or one of lines, changes and
   * experiments. Without it, the answers and each failure's calls are shown.
   */
  @Parameter(property = "pafl.at")
  @Nullable String at;

  @Override
  void execute(BuildRoot root, Settings settings, ReportInput input) throws IOException {
    // Whoever mends a failure of CI has edited files, and may have compiled them with another JDK.
    List<Recording> read = input.read(Shards.Edits.LEFT_OUT);
    Optional<GitHistory> history = root.history(settings.changes());
    Changes changes = BuildReport.changesIn(() -> history);
    Machine machine = new Machine(session, root);
    Function<TestFilter, Report> reportOf =
        tests ->
            BuildReport.of(
                    root,
                    read,
                    settings,
                    machine::secrets,
                    List.of(),
                    changes,
                    new ReportSettings(
                        settings.ranking(), tests, settings.values(), settings.debug(), false))
                .report();
    // The report of all failures has the page's ranks and steps, but the runs of only the first
    // few.
    Report report = reportOf.apply(TestFilter.NONE);
    if (!settings.tests().isEmpty()
        && report.ranking().debugging().runs().stream()
            .noneMatch(run -> settings.tests().matches(run.test().id()))) {
      report = reportOf.apply(settings.tests());
    }
    requireValidSettings(report);
    // Maven's log would be silent under -q, and would put its prefix before each row.
    new Inspection(report, settings.tests(), root.inspect())
        .answer(
            Question.of(Objects.toString(at, "")),
            changes,
            ReportDirectory.pageIn(root.reportDirectory()))
        .forEach(System.out::println);
  }
}
