package io.github.pafl.maven.internal.project;

import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.explanation.ReportBuilder;
import io.github.pafl.engine.internal.explanation.ReportSettings;
import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.maven.internal.changes.GitHistory;
import io.github.pafl.maven.internal.changes.RecentChanges;
import io.github.pafl.maven.internal.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives the engine what it needs from Maven and Git to explain some recordings. */
public final class BuildReport {
  private BuildReport() {}

  public static ReportBuilder of(
      BuildRoot root,
      List<Recording> recordings,
      Settings settings,
      Supplier<Secrets> secrets,
      List<Warning> earlier) {
    return of(root, recordings, settings, secrets, earlier, () -> root.history(settings.changes()));
  }

  /** The report of a green build asks about no file, and so asks Git nothing. */
  public static Changes changesIn(Supplier<Optional<GitHistory>> known) {
    return (files, warnings) ->
        files.isEmpty()
            ? List.of()
            : known
                .get()
                .map(history -> new RecentChanges(history).in(files, warnings))
                .orElse(List.of());
  }

  /** The same with a history that may have its answers already. */
  public static ReportBuilder of(
      BuildRoot root,
      List<Recording> recordings,
      Settings settings,
      Supplier<Secrets> secrets,
      List<Warning> earlier,
      Supplier<Optional<GitHistory>> known) {
    return of(root, recordings, settings, secrets, earlier, changesIn(known), settings.report());
  }

  /** The same for a report that is shaped otherwise than the settings say. */
  public static ReportBuilder of(
      BuildRoot root,
      List<Recording> recordings,
      Settings settings,
      Supplier<Secrets> secrets,
      List<Warning> earlier,
      Changes changes,
      ReportSettings shape) {
    return new ReportBuilder(
        root.layout(),
        settings.changes().enabled()
            ? recordings
            : recordings.stream().map(Recording::withoutChanges).toList(),
        shape,
        changes,
        secrets,
        Stream.concat(earlier.stream(), settings.warnings().stream()).toList());
  }
}
