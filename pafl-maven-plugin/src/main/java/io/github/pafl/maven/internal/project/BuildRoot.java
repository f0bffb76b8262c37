package io.github.pafl.maven.internal.project;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.recording.code.ProjectLayout;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.maven.internal.changes.GitHistory;
import io.github.pafl.maven.internal.changes.TreeState;
import io.github.pafl.maven.internal.settings.ChangeSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The directory that Maven was started for, which has the build's one report.
 *
 * @param project the module in that directory, if there is one
 * @param modules the names of the build's modules, by their directories
 * @param outputs the directories that Maven itself writes in
 */
public record BuildRoot(
    Path directory,
    @Nullable MavenProject project,
    Map<Path, String> modules,
    Set<Path> outputs,
    Instant started,
    InspectCommand inspect) {
  /** For a project whose build has ended. */
  public BuildRoot(Path directory, Map<Path, String> modules) {
    this(
        directory,
        null,
        modules,
        Stream.concat(Stream.of(directory), modules.keySet().stream())
            .map(module -> module.resolve("target"))
            .collect(toSet()),
        Instant.now(),
        InspectCommand.PLAIN);
  }

  public static BuildRoot of(MavenSession session) {
    Path directory = Path.of(session.getExecutionRootDirectory()).toAbsolutePath().normalize();
    MavenProject project = null;
    Map<Path, String> modules = new HashMap<>();
    Set<Path> outputs = new HashSet<>();
    outputs.add(
        session
            .getRepositorySession()
            .getLocalRepository()
            .getBasedir()
            .toPath()
            .toAbsolutePath()
            .normalize());
    for (MavenProject module :
        Objects.requireNonNullElse(session.getAllProjects(), session.getProjects())) {
      if (module.getBasedir() != null) {
        Path own = module.getBasedir().toPath().normalize();
        modules.put(own, module.getArtifactId());
        outputs.add(own.resolve(module.getBuild().getDirectory()).normalize());
        project = own.equals(directory) ? module : project;
      }
    }
    return new BuildRoot(
        directory,
        project,
        modules,
        outputs,
        session.getStartTime().toInstant(),
        InspectCommand.of(session));
  }

  public Path buildDirectory() {
    return directory.resolve(project == null ? "target" : project.getBuild().getDirectory());
  }

  public Path reportDirectory() {
    return buildDirectory().resolve("site").resolve("pafl");
  }

  /**
   * Empty if the project is in no repository of its own, or if Git cannot tell. The search for
   * changes says why.
   */
  public Optional<TreeState> treeState() {
    try {
      return history(new ChangeSettings(true, Optional.empty())).isPresent()
          ? TreeState.of(repository(), this::isOutput)
          : Optional.empty();
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** The root of the Git repository, or else this directory. In a worktree, .git is a file. */
  public Path repository() {
    return upFrom(directory)
        .filter(path -> Files.exists(path.resolve(".git")))
        .findFirst()
        .orElse(directory);
  }

  /** Empty if changes are not to count, or if the project is in no repository. */
  public Optional<GitHistory> history(ChangeSettings settings) {
    return Optional.of(repository())
        .filter(repository -> settings.enabled() && Files.exists(repository.resolve(".git")))
        .map(
            repository ->
                new GitHistory(repository, settings.base(), System.getenv(), this::isOutput))
        .filter(history -> history.covers(directory));
  }

  /** What has been written since the start, outside the sources, is a log or some plugin's file. */
  private boolean isOutput(Path file) {
    return upFrom(file).anyMatch(outputs::contains)
        || (file.toFile().lastModified() > started.toEpochMilli()
            && !FileTrees.relative(directory, file).matches("(.*/)?src/.*"));
  }

  private static Stream<Path> upFrom(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent);
  }

  public ProjectLayout layout() {
    return new ProjectLayout(directory, modules);
  }
}
