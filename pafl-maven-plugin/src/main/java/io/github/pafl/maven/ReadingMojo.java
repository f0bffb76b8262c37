package io.github.pafl.maven;

import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.exchange.ReportInput;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * A goal that reads stored recordings. It fails if it cannot, and never because the recorded tests
 * did.
 */
abstract class ReadingMojo extends RankingMojo {
  /** The recordings of shards, or directories that have them, to be merged into one ranking. */
  @Parameter(property = "pafl.recordings")
  @Nullable List<String> recordings;

  @Override
  public final void execute() throws MojoFailureException {
    BuildRoot root = BuildRoot.of(session);

    try {
      Optional<Settings> settings = settings(root);
      if (settings.isPresent()) {
        execute(root, settings.get(), new ReportInput(session, root, settings.get().data()));
      }
    } catch (InvalidSettingException e) {
      throw new MojoFailureException(e.getMessage());
    } catch (BadInputException e) {
      throw new MojoFailureException(Printable.line("PAFL: " + e.getMessage()));
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      throw new MojoFailureException("PAFL: " + e, e);
    } catch (OutOfMemoryError e) {
      throw new MojoFailureException(
          "PAFL: " + Warnings.internalError("reading its input", e).text());
    }
  }

  abstract void execute(BuildRoot root, Settings settings, ReportInput input) throws IOException;

  /**
   * Refuses settings that name no test or line of the recordings, which in a build is only a
   * warning.
   */
  static void requireValidSettings(Report report) throws BadInputException {
    Optional<Warning> unmatched =
        report.warnings().stream().filter(Warnings::isAboutASetting).findFirst();
    if (unmatched.isPresent()) {
      throw new BadInputException(unmatched.get().text());
    }
  }
}
