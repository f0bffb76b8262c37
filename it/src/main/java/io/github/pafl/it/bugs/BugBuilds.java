package io.github.pafl.it.bugs;

import io.github.pafl.maven.internal.analysis.Analysis;
import io.github.pafl.maven.internal.files.FileTrees;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.RecordingReader;
import io.github.pafl.maven.internal.report.Report;
import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.SettingsReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Builds each bug of a manifest once, and keeps what the plugin recorded. */
public final class BugBuilds {
  private static final String TIMES = "times.txt";

  /**
   * How long a build took.
   *
   * @param looking the seconds from the start of tracing to the finished report
   */
  record Times(double build, double looking) {}

  private final Path manifest;
  private final Path work;
  private final String depth;

  /**
   * Beside the manifest is a program, {@code checkout ID DIRECTORY}, that writes a bug's project.
   */
  public BugBuilds(Path manifest, Path work, String depth) {
    this.manifest = manifest.toAbsolutePath();
    this.work = work.toAbsolutePath();
    this.depth = depth;
  }

  /** The bugs, each of which has been built by now. */
  List<Bug> all() throws IOException {
    List<Bug> bugs = Bug.readAll(manifest);
    for (Bug bug : bugs) {
      if (!Files.exists(keptOf(bug).resolve(TIMES))) {
        build(bug);
      }
    }
    return bugs;
  }

  Path directoryOf(Bug bug) throws IOException {
    Path directory = work.resolve(bug.id());
    if (!Files.exists(directory.resolve("pom.xml"))) {
      Files.createDirectories(work);
      Commands.run(
          work,
          line -> {},
          List.of(
              manifest.resolveSibling("checkout").toString(),
              bug.id(),
              directory.toString(),
              "--manifest",
              manifest.toString()));
    }
    return directory;
  }

  /** Ranks what the build recorded, as the report goal would. */
  Report report(Bug bug, Map<String, String> settings) throws IOException {
    Path directory = directoryOf(bug);
    Path recording = keptOf(bug).resolve("target/pafl/surefire-default-test.pafl");
    List<Recording> recordings = new ArrayList<>();
    if (Files.exists(recording)) {
      recordings.add(RecordingReader.read(recording, keptOf(bug)));
    }
    Properties properties = new Properties();
    settings.forEach((name, value) -> properties.put("pafl." + name, value));
    try {
      return new Analysis(
              new BuildRoot(directory, null, Map.of()),
              recordings,
              SettingsReader.read(properties),
              List.of())
          .report();
    } catch (InvalidSettingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  Times times(Bug bug) throws IOException {
    List<String> times = Files.readAllLines(keptOf(bug).resolve(TIMES));
    return new Times(Double.parseDouble(times.get(0)), Double.parseDouble(times.get(1)));
  }

  /** Each depth has its own copy of the recording, with a link to the sources. */
  private Path keptOf(Bug bug) {
    return work.resolve(depth).resolve(bug.id());
  }

  private void build(Bug bug) throws IOException {
    System.out.println("Building " + bug.id());
    Path directory = directoryOf(bug);
    long start = System.nanoTime();
    long[] marks = new long[2];
    Commands.maven(
        directory,
        line -> {
          if (line.contains("PAFL: tracing")) {
            marks[0] = System.nanoTime();
          } else if (line.contains("PAFL report:") && marks[0] != 0) {
            marks[1] = System.nanoTime() - marks[0];
          }
        },
        Commands.WATCH,
        "test",
        "-Dpafl.depth=" + depth);
    double seconds = (System.nanoTime() - start) / 1e9;
    Path kept = keptOf(bug);
    FileTrees.delete(kept);
    Files.createDirectories(kept.resolve("target"));
    Files.createSymbolicLink(kept.resolve("src"), directory.resolve("src"));
    if (Files.exists(directory.resolve("target/pafl"))) {
      Files.move(directory.resolve("target/pafl"), kept.resolve("target/pafl"));
    }
    Files.write(kept.resolve(TIMES), List.of("" + seconds, "" + marks[1] / 1e9));
  }
}
