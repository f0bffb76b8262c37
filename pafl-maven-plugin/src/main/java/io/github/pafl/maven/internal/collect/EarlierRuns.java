package io.github.pafl.maven.internal.collect;

import io.github.pafl.maven.internal.project.CodeRoot;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.RecordingReader;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.stored.Reuse;
import io.github.pafl.maven.internal.stored.StoredRecordings;
import io.github.pafl.maven.internal.warning.Warning;
import io.github.pafl.maven.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Gives a partial run, which has few passing tests or none, those of earlier runs. */
public final class EarlierRuns {
  private EarlierRuns() {}

  /** The reusable tests of the recordings that this build has not replaced, in any module. */
  public static List<Recording> elsewhere(
      MavenSession session, List<WatchedExecution> executions, List<Warning> warnings)
      throws IOException {
    List<WatchedExecution> ran = executions.stream().filter(e -> !e.tests().isEmpty()).toList();
    if (ran.stream().noneMatch(watched -> watched.execution().isPartial())) {
      return List.of();
    }
    Set<Path> replaced =
        ran.stream().map(WatchedExecution::recordingFile).collect(Collectors.toSet());
    List<Recording> earlier = new ArrayList<>();
    for (MavenProject module : session.getAllProjects()) {
      for (Path file : StoredRecordings.filesOf(module)) {
        if (!replaced.contains(file)) {
          reusable(file, module, ran, warnings).ifPresent(earlier::add);
        }
      }
    }
    return earlier;
  }

  /** The tests of a stored recording that still hold and that none of the executions ran. */
  static Optional<Recording> reusable(
      Path file, MavenProject module, List<WatchedExecution> executions, List<Warning> warnings) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Set<TestId> ranNow =
        executions.stream()
            .flatMap(e -> e.tests().stream())
            .map(test -> test.result().id())
            .collect(Collectors.toSet());
    List<Path> mainRoots =
        executions.stream()
            .flatMap(e -> e.code().roots().stream())
            .filter(CodeRoot::main)
            .map(CodeRoot::location)
            .distinct()
            .toList();
    try {
      return Optional.of(
          Reuse.passingTests(
              RecordingReader.read(file, module.getBasedir().toPath()), ranNow, mainRoots));
    } catch (IOException e) {
      warnings.add(Warnings.damagedRecording(file, String.valueOf(e.getMessage())));
      return Optional.empty();
    }
  }
}
