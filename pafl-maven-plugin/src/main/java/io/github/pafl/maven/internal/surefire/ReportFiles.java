package io.github.pafl.maven.internal.surefire;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** Tells the XML reports of one execution from those that earlier ones left behind. */
public final class ReportFiles {
  public static final String FORK_NUMBER = "${surefire.forkNumber}";
  private static final int MAX_FORKS = 256;

  private final Path directory;
  private final Map<Path, String> before;

  /** Notes what the directory holds before the execution. */
  public ReportFiles(Path directory) throws IOException {
    this.directory = directory;
    before = list();
  }

  /** The reports that have been written since, by name. */
  public List<Path> written() throws IOException {
    Map<Path, String> now = list();
    now.entrySet().removeAll(before.entrySet());
    return List.copyOf(now.keySet());
  }

  /** The test set that a report is named for, which is usually a class. */
  public static String testSetOf(Path report, String suffix) {
    String name = report.toFile().getName();
    String ending = suffix.isEmpty() ? ".xml" : "-" + suffix + ".xml";
    return name.substring(
        name.startsWith("TEST-") ? "TEST-".length() : 0,
        name.length() - (name.endsWith(ending) ? ending.length() : 0));
  }

  /** For each report, a text that changes with its time, its size or its identity. */
  private Map<Path, String> list() throws IOException {
    Map<Path, String> stamps = new TreeMap<>();
    int forks = directory.toString().contains(FORK_NUMBER) ? MAX_FORKS : 1;
    for (int fork = 1; fork <= forks; fork++) {
      Path ofFork = Path.of(directory.toString().replace(FORK_NUMBER, Integer.toString(fork)));
      if (Files.isDirectory(ofFork)) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(ofFork, "TEST-*.xml")) {
          for (Path file : files) {
            BasicFileAttributes a = Files.readAttributes(file, BasicFileAttributes.class);
            stamps.put(
                file,
                a.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + a.size() + " " + a.fileKey());
          }
        }
      }
    }
    return stamps;
  }
}
