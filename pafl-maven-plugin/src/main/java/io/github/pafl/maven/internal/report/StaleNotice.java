package io.github.pafl.maven.internal.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Marks a report as an earlier build's, so that it cannot pass for that of a build without tests.
 */
public final class StaleNotice {
  private static final String TEXT =
      "The latest build ran no tests. This report is from an earlier one, and may be out of date.";
  private static final String HTML =
      "<p class=\"notice\"><strong>Earlier build.</strong> " + TEXT + "</p>";
  private static final String MARKDOWN = "> **Earlier build.** " + TEXT + "\n\n";

  private StaleNotice() {}

  /** Changes the pages and the summary, if there are any. The data files stay as they are. */
  public static void addTo(Path report) throws IOException {
    Path summary = report.resolve("summary.md");
    if (!Files.isRegularFile(summary) || Files.readString(summary).startsWith(MARKDOWN)) {
      return;
    }
    try (Stream<Path> files = Files.walk(report)) {
      for (Path page : files.filter(file -> file.toString().endsWith(".html")).toList()) {
        Files.writeString(page, Files.readString(page).replaceFirst("<main[^>]*>", "$0\n" + HTML));
      }
    }
    Files.writeString(summary, MARKDOWN + Files.readString(summary));
  }
}
