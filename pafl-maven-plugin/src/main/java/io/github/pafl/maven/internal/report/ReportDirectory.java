package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.maven.internal.project.InspectCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Replaces the files of a report as a whole, so that none of an earlier run lingers. */
public final class ReportDirectory {
  private ReportDirectory() {}

  /**
   * Writes the report and returns its page. If it cannot be written, no earlier report is left to
   * mislead.
   *
   * @param repository what the paths for other tools are relative to
   */
  public static Path write(Report report, Path directory, Path repository, InspectCommand inspect)
      throws IOException {
    Path fresh = directory.resolveSibling("." + directory.getFileName() + ".new");
    try {
      FileTrees.delete(fresh);
      Files.createDirectories(fresh);
      writeFiles(report, fresh, repository, inspect);
    } catch (IOException | RuntimeException | LinkageError | VirtualMachineError e) {
      FileTrees.tryToDelete(directory);
      FileTrees.tryToDelete(fresh);
      throw e;
    }
    swap(fresh, directory);
    return pageIn(directory);
  }

  public static Path pageIn(Path directory) {
    return directory.resolve("index.html");
  }

  private static void writeFiles(
      Report report, Path directory, Path repository, InspectCommand inspect) throws IOException {
    JsonReport.write(report, directory);
    List<Annotation> annotations = Annotation.allOf(report, repository);
    SarifWriter.write(report, annotations, directory);
    GitHubAnnotations.write(report, annotations, directory);
    CodeQualityReport.write(annotations, directory);
    MarkdownSummary.write(report, directory, inspect);
    for (CauseView cause : report.causes()) {
      if (cause.offersPatch()) {
        Files.writeString(directory.resolve(cause.patchName()), cause.patch(), ISO_8859_1);
      }
    }
    Assets.copy(directory.resolve("report.css"), "report.css");
    Assets.copy(directory.resolve("icon.svg"), "icon.svg");
    if (report.failures().isEmpty() && report.flaky().isEmpty() && report.warnings().isEmpty()) {
      // The usual build is green, and should not pay for loading the templates.
      Path page = pageIn(directory);
      Assets.copy(page, "green.html");
      Files.writeString(page, Files.readString(page).replace("WHEN", report.ran().sentence()));
    } else {
      HtmlReport.write(report, directory);
    }
  }

  /** No system call swaps two directories everywhere, so Ctrl-C waits for the second rename. */
  private static void swap(Path fresh, Path directory) throws IOException {
    CompletableFuture<Boolean> swapped = new CompletableFuture<>();
    Thread guard = new Thread(swapped::join, "pafl-report");
    try {
      Runtime.getRuntime().addShutdownHook(guard);
    } catch (IllegalStateException e) {
      // A signal has come already, and waits for this report.
    }
    try {
      new DirectorySwap(Files::move).replace(directory, fresh);
    } finally {
      swapped.complete(true);
      release(guard);
    }
  }

  private static void release(Thread guard) {
    try {
      Runtime.getRuntime().removeShutdownHook(guard);
    } catch (IllegalStateException e) {
      // The shutdown hook is running, and ends by itself.
    }
  }
}
