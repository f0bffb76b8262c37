package io.github.pafl.maven.internal.collect;

import io.github.pafl.maven.internal.project.CodeRoot;
import io.github.pafl.maven.internal.recording.Provenance;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Gives a partial run, which has few passing tests or none, those of earlier runs. */
public final class EarlierRuns {
  private EarlierRuns() {}

  /** The reusable tests of the recordings that this build has not replaced, in any module. */
  public static List<Recording> elsewhere(
      BuildContext build, List<WatchedExecution> executions, List<Warning> warnings)
      throws IOException {
    List<WatchedExecution> ran = executions.stream().filter(e -> !e.tests().isEmpty()).toList();
    if (ran.stream().noneMatch(watched -> watched.execution().isPartial())) {
      return List.of();
    }
    Set<Path> replaced =
        ran.stream().map(WatchedExecution::recordingFile).collect(Collectors.toSet());
    List<Recording> earlier = new ArrayList<>();
    for (MavenProject module : build.session.getAllProjects()) {
      for (Path file : StoredRecordings.filesOf(module)) {
        if (!replaced.contains(file)) {
          List<Provenance.Input> now =
              executions.stream()
                  .filter(watched -> watched.recordingFile().equals(file))
                  .findFirst()
                  .map(WatchedExecution::inputs)
                  .orElse(List.of());
          reusable(file, module, ran, inputs -> build.inputs.areUnchanged(inputs, now), warnings)
              .ifPresent(earlier::add);
        }
      }
    }
    return earlier;
  }

  /** The tests of a stored recording that still hold and that none of the executions ran. */
  static Optional<Recording> reusable(
      Path file,
      MavenProject module,
      List<WatchedExecution> executions,
      Predicate<List<Provenance.Input>> unchanged,
      List<Warning> warnings) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Set<TestId> ranNow =
        executions.stream()
            .flatMap(e -> e.tests().stream())
            .flatMap(test -> Stream.of(test.id(), test.result().id()))
            .collect(Collectors.toSet());
    List<Path> mainRoots =
        executions.stream()
            .flatMap(e -> e.code().roots().stream())
            .filter(CodeRoot::main)
            .map(CodeRoot::location)
            .distinct()
            .toList();
    try {
      Recording earlier = RecordingReader.read(file, module.getBasedir().toPath());
      return unchanged.test(earlier.provenance().inputs())
          ? Optional.of(Reuse.passingTests(earlier, ranNow, mainRoots))
          : Optional.empty();
    } catch (IOException e) {
      warnings.add(Warnings.damagedRecording(file, String.valueOf(e.getMessage())));
      return Optional.empty();
    }
  }
}
