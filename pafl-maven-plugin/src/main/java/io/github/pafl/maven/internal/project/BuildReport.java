package io.github.pafl.maven.internal.project;

import io.github.pafl.engine.internal.explanation.ReportBuilder;
import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.maven.internal.changes.RecentChanges;
import io.github.pafl.maven.internal.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Gives the engine what it needs from Maven and Git to explain some recordings. */
public final class BuildReport {
  private BuildReport() {}

  public static ReportBuilder of(
      BuildRoot root, List<Recording> recordings, Settings settings, List<Warning> earlier) {
    Path repository = root.repository();
    Changes changes =
        settings.changes().enabled() && Files.exists(repository.resolve(".git"))
            ? new RecentChanges(repository, settings.changes().base(), System.getenv())
            : Changes.NONE;
    return new ReportBuilder(
        root.layout(),
        recordings,
        settings.report(),
        changes,
        Stream.concat(earlier.stream(), settings.warnings().stream()).toList());
  }
}
