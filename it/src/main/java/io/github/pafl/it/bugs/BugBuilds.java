package io.github.pafl.it.bugs;

import io.github.pafl.engine.internal.explanation.ReportBuilder;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.RecordingReader;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.maven.internal.project.BuildReport;
import io.github.pafl.maven.internal.project.BuildRoot;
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

  List<Bug> listed() throws IOException {
    return Bug.readAll(manifest);
  }

  Bug named(String id) throws IOException {
    return listed().stream()
        .filter(bug -> bug.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new IOException(manifest + " has no bug \"" + id + "\". Name one with -Dbug=ID."));
  }

  /** The bugs, each of which has been built by now. */
  List<Bug> all() throws IOException {
    List<Bug> bugs = listed();
    for (Bug bug : bugs) {
      if (!Files.exists(keptOf(bug).resolve(TIMES))) {
        build(bug);
      }
    }
    return bugs;
  }

  Path directoryOf(Bug bug) throws IOException {
    return checkOut(bug, work.resolve(bug.id()));
  }

  /** Writes the bug's project, unless it is there. */
  Path checkOut(Bug bug, Path directory, String... options) throws IOException {
    if (!Files.exists(directory.resolve("pom.xml"))) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  manifest.resolveSibling("checkout").toString(),
                  bug.id(),
                  directory.toString(),
                  "--manifest",
                  manifest.toString()));
      command.addAll(List.of(options));
      Commands.run(Files.createDirectories(work), line -> {}, command);
    }
    return directory;
  }

  Path manifest() {
    return manifest;
  }

  Path work() {
    return work;
  }

  /** Ranks what the build recorded, as the report goal would. */
  Report report(Bug bug) throws IOException {
    return analysisOf(keptOf(bug)).report();
  }

  static List<Recording> recordingsOf(Path project) throws IOException {
    Path recording = project.resolve("target/pafl/surefire-default-test.pafl");
    return Files.exists(recording) ? List.of(RecordingReader.read(recording, project)) : List.of();
  }

  static ReportBuilder analysisOf(Path project) throws IOException {
    // Here the latest change would be the answer.
    return analysisOf(new BuildRoot(project, Map.of()), recordingsOf(project), false);
  }

  static ReportBuilder analysisOf(BuildRoot root, List<Recording> recordings, boolean changes) {
    Properties properties = new Properties();
    properties.put("pafl.changes", String.valueOf(changes));
    try {
      return BuildReport.of(root, recordings, SettingsReader.read(properties), List.of());
    } catch (InvalidSettingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  Times times(Bug bug) throws IOException {
    List<String> times = Files.readAllLines(keptOf(bug).resolve(TIMES));
    return new Times(Double.parseDouble(times.get(0)), Double.parseDouble(times.get(1)));
  }

  /** Each depth has its own copy of the recording, with a link to the sources. */
  Path keptOf(Bug bug) {
    return work.resolve(depth).resolve(bug.id());
  }

  private void build(Bug bug) throws IOException {
    System.out.println("Building " + bug.id());
    Path directory = directoryOf(bug);
    long start = System.nanoTime();
    Looking looking = new Looking();
    Commands.maven(
        directory,
        looking,
        Commands.WATCH,
        "test",
        "-Dpafl.changes=false",
        "-Dpafl.depth=" + depth);
    double seconds = (System.nanoTime() - start) / 1e9;
    Path kept = keptOf(bug);
    keep(directory, kept);
    Files.write(kept.resolve(TIMES), List.of("" + seconds, "" + looking.seconds()));
  }

  static void keep(Path project, Path kept) throws IOException {
    FileTrees.delete(kept);
    Files.createDirectories(kept.resolve("target"));
    Files.createSymbolicLink(kept.resolve("src"), project.resolve("src"));
    if (Files.exists(project.resolve("target/pafl"))) {
      Files.move(project.resolve("target/pafl"), kept.resolve("target/pafl"));
    }
  }
}
