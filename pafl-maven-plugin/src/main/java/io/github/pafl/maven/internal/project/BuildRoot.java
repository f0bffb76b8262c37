package io.github.pafl.maven.internal.project;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The directory that Maven was started for, which has the build's one report.
 *
 * @param project the module in that directory, if there is one
 */
public record BuildRoot(Path directory, @Nullable MavenProject project) {
  public static BuildRoot of(MavenSession session) {
    Path directory = Path.of(session.getExecutionRootDirectory()).toAbsolutePath().normalize();
    return new BuildRoot(
        directory,
        Objects.requireNonNullElse(session.getAllProjects(), session.getProjects()).stream()
            .filter(
                p ->
                    p.getBasedir() != null && p.getBasedir().toPath().normalize().equals(directory))
            .findFirst()
            .orElse(null));
  }

  public Path reportDirectory() {
    Path target = directory.resolve(project == null ? "target" : project.getBuild().getDirectory());
    return target.resolve("site").resolve("pafl");
  }

  /** A path as reports give it: relative to this directory, with forward slashes. */
  public String relative(Path file) {
    boolean sameDrive = Objects.equals(directory.getRoot(), file.getRoot());
    return (sameDrive ? directory.relativize(file) : file)
        .toString()
        .replace(File.separatorChar, '/');
  }
}
