package io.github.pafl.maven.internal.variant;

import io.github.pafl.engine.internal.investigation.Dependencies;
import io.github.pafl.engine.internal.recording.code.LibraryJar;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** The libraries that Maven has resolved for one execution of tests. */
public final class ResolvedDependencies implements Dependencies {
  private final MavenSession session;
  private final RepositorySystem repositories;
  private final TestExecution execution;

  public ResolvedDependencies(
      MavenSession session, RepositorySystem repositories, TestExecution execution) {
    this.session = session;
    this.repositories = repositories;
    this.execution = execution;
  }

  @Override
  public Optional<Conflict> between(LibraryJar user, LibraryJar used, Budget budget) {
    try {
      return Resolutions.within(
          budget, () -> conflictOf(artifactOf(user).orElseThrow(), artifactOf(used).orElseThrow()));
    } catch (ExecutionException | TimeoutException | InterruptedIOException e) {
      return Optional.empty(); // The user is still told which jars do not fit.
    }
  }

  private Optional<Conflict> conflictOf(Artifact user, Artifact used) throws RepositoryException {
    ArtifactDescriptorRequest pom =
        new ArtifactDescriptorRequest(
            RepositoryUtils.toArtifact(user),
            execution.module().getRemoteProjectRepositories(),
            null);
    return repositories
        .readArtifactDescriptor(session.getRepositorySession(), pom)
        .getDependencies()
        .stream()
        .filter(
            needed ->
                !needed.isOptional()
                    && List.of("", "compile", "runtime").contains(needed.getScope()))
        .map(Dependency::getArtifact)
        // A range starts with a bracket, and names no one version to try.
        .filter(wanted -> Character.isLetterOrDigit(wanted.getVersion().charAt(0)))
        .filter(
            wanted ->
                wanted.getGroupId().equals(used.getGroupId())
                    && wanted.getArtifactId().equals(used.getArtifactId())
                    && !wanted.getVersion().equals(used.getVersion()))
        .findFirst()
        .map(
            wanted ->
                new Conflict(
                    ArtifactUtils.versionlessKey(used),
                    wanted.getVersion(),
                    pathTo(used),
                    isManaged(used),
                    jarOf(wanted, used)));
  }

  /** The trail starts with the project, and ends with the artifact itself. */
  private static List<String> pathTo(Artifact artifact) {
    List<String> trail = artifact.getDependencyTrail();
    return trail.stream()
        .limit(trail.size() - 1L)
        .skip(1)
        .map(id -> id.split(":", -1))
        .map(parts -> parts[1] + " " + parts[parts.length - 1])
        .toList();
  }

  private boolean isManaged(Artifact artifact) {
    return execution
        .module()
        .getManagedVersionMap()
        .containsKey(artifact.getDependencyConflictId());
  }

  /** A version that management overrules is no part of the build's graph, and is not downloaded. */
  private @Nullable Path jarOf(org.eclipse.aether.artifact.Artifact wanted, Artifact used) {
    DefaultRepositorySystemSession own =
        new DefaultRepositorySystemSession(session.getRepositorySession());
    own.setOffline(own.isOffline() || (isManaged(used) && !pathTo(used).isEmpty()));
    try {
      return repositories
          .resolveArtifact(
              own,
              new ArtifactRequest(wanted, execution.module().getRemoteProjectRepositories(), null))
          .getArtifact()
          .getFile()
          .toPath();
    } catch (ArtifactResolutionException e) {
      return null;
    }
  }

  private Optional<Artifact> artifactOf(LibraryJar library) {
    return execution.dependencies().stream()
        .filter(each -> each.getFile().toPath().equals(library.jar()))
        .findFirst();
  }
}
