package io.github.pafl.maven.internal.report;

import io.github.pafl.maven.internal.project.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Replaces the files of a report as a whole, so that none of an earlier run lingers. */
public final class ReportDirectory {
  private ReportDirectory() {}

  /** Writes the report and returns its page. On failure, no earlier report is left to mislead. */
  public static Path write(Report report, Path directory) throws IOException {
    Path fresh = directory.resolveSibling("." + directory.getFileName() + ".new");
    Path old = directory.resolveSibling("." + directory.getFileName() + ".old");
    try {
      FileTrees.delete(fresh);
      FileTrees.delete(old);
      Files.createDirectories(fresh);
      try {
        JsonReport.write(report, fresh);
        HtmlReport.write(report, fresh);
      } finally {
        if (Files.isDirectory(directory)) {
          Files.move(directory, old);
        }
      }
      Files.move(fresh, directory);
      return directory.resolve("index.html");
    } finally {
      FileTrees.delete(fresh);
      FileTrees.delete(old);
    }
  }
}
