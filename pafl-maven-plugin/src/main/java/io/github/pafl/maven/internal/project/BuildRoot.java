package io.github.pafl.maven.internal.project;

import io.github.pafl.engine.internal.recording.code.ProjectLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The directory that Maven was started for, which has the build's one report.
 *
 * @param project the module in that directory, if there is one
 * @param modules the names of the build's modules, by their directories
 */
public record BuildRoot(Path directory, @Nullable MavenProject project, Map<Path, String> modules) {
  public static BuildRoot of(MavenSession session) {
    Path directory = Path.of(session.getExecutionRootDirectory()).toAbsolutePath().normalize();
    MavenProject project = null;
    Map<Path, String> modules = new HashMap<>();
    for (MavenProject module :
        Objects.requireNonNullElse(session.getAllProjects(), session.getProjects())) {
      if (module.getBasedir() != null) {
        Path own = module.getBasedir().toPath().normalize();
        modules.put(own, module.getArtifactId());
        project = own.equals(directory) ? module : project;
      }
    }
    return new BuildRoot(directory, project, modules);
  }

  public Path reportDirectory() {
    Path target = directory.resolve(project == null ? "target" : project.getBuild().getDirectory());
    return target.resolve("site").resolve("pafl");
  }

  /** The root of the Git repository, or else this directory. In a worktree, .git is a file. */
  public Path repository() {
    return upFrom(directory)
        .filter(path -> Files.exists(path.resolve(".git")))
        .findFirst()
        .orElse(directory);
  }

  private static Stream<Path> upFrom(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent);
  }

  public ProjectLayout layout() {
    return new ProjectLayout(directory, modules);
  }
}
