package io.github.pafl.maven.internal.variant;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.maven.internal.changes.Poms;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingRequest;
import org.apache.maven.project.ProjectBuildingResult;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;

/**
 * Finds the libraries that a variant would have, where its poms differ only in versions. It runs no
 * plugin.
 */
final class OtherJars {
  private OtherJars() {}

  /**
   * Whether the text names the same dependencies and plugins as today's pom, perhaps in other
   * versions.
   */
  static boolean differsOnlyInVersions(Optional<String> pom, Optional<String> today) {
    Optional<String> rest = pom.flatMap(OtherJars::withoutVersions);
    return rest.isPresent() && rest.equals(today.flatMap(OtherJars::withoutVersions));
  }

  /**
   * Any property may be a version. If none of them changes a jar, Maven builds the variant after
   * all.
   */
  private static Optional<String> withoutVersions(String text) {
    return Poms.read(text, true)
        .map(
            pom -> {
              Optional.ofNullable(pom.getParent()).ifPresent(parent -> parent.setVersion(""));
              pom.getDependencies().forEach(dependency -> dependency.setVersion(""));
              pom.setDependencyManagement(null);
              pom.setProperties(new Properties());
              return Poms.textOf(pom);
            });
  }

  /**
   * For each jar of today's class path that the variant lacks, what takes its place.
   *
   * @param scratch a directory for poms
   */
  static Map<Path, List<Path>> of(
      TestedModules modules, ChangedFiles files, Path scratch, Budget budget) throws IOException {
    if (Files.exists(modules.execution.mainClasses().resolve("module-info.class"))) {
      throw new NeedsMavenException("the tests may run on the module path");
    }

    // Today's pom is resolved in the same way, so that only the edit can make a difference.
    Path today = writePoms(modules.execution.module(), ChangedFiles.NONE, scratch);
    Path pom = writePoms(modules.execution.module(), files, scratch);
    try {
      return Resolutions.within(
          budget,
          () ->
              replacements(
                  filesOf(resolve(modules.session, today), modules.session),
                  filesOf(resolve(modules.session, pom), modules.session)));
    } catch (ExecutionException | TimeoutException e) {
      throw new NeedsMavenException("no old jars were found: " + e);
    }
  }

  /**
   * Takes the jars by their artifacts' keys. Those that only the variant has follow the first that
   * is replaced.
   */
  static Map<Path, List<Path>> replacements(Map<String, Path> today, Map<String, Path> variant)
      throws NeedsMavenException {
    Map<Path, List<Path>> jars = new LinkedHashMap<>();
    today.forEach(
        (key, jar) -> {
          if (!jar.equals(variant.get(key))) {
            jars.put(jar, new ArrayList<>(Stream.ofNullable(variant.get(key)).toList()));
          }
        });
    List<Path> first =
        jars.values().stream()
            .findFirst()
            .orElseThrow(() -> new NeedsMavenException("no jar has another version"));
    variant.forEach(
        (key, jar) -> {
          if (!today.containsKey(key)) {
            first.add(jar);
          }
        });
    return jars;
  }

  /**
   * Writes the module's pom and those of its parents in the project, and gives the first. Maven
   * caches a parent by its name, and would not read another text of it, so each gets a new name.
   */
  private static Path writePoms(MavenProject module, ChangedFiles files, Path scratch)
      throws IOException {
    Path directory = Files.createTempDirectory(scratch, "poms");
    String suffix = "-" + directory.getFileName();
    int level = 0;
    for (MavenProject each = module;
        each != null && each.getFile() != null;
        each = each.getParent()) {
      Path file = each.getBasedir().toPath().resolve("pom.xml").normalize();
      Model pom =
          files
              .contents()
              .getOrDefault(file, ProjectCopy.contentOf(file))
              .flatMap(text -> Poms.read(text, false))
              .orElseThrow(() -> new NeedsMavenException(file + " cannot be read"));
      pom.setArtifactId(pom.getArtifactId() + suffix);
      pom.setModelEncoding(UTF_8.name());
      if (pom.getParent() != null
          && each.getParent() != null
          && each.getParent().getFile() != null) {
        pom.getParent().setArtifactId(pom.getParent().getArtifactId() + suffix);
        pom.getParent().setRelativePath(level + 1 + ".xml");
      }
      Files.writeString(directory.resolve(level++ + ".xml"), Poms.textOf(pom));
    }
    return directory.resolve("0.xml");
  }

  @SuppressWarnings("deprecation") // A listener has no other way to Maven's components.
  private static List<Artifact> resolve(MavenSession session, Path pom)
      throws ComponentLookupException, ProjectBuildingException {
    ProjectBuildingRequest request =
        new DefaultProjectBuildingRequest(session.getProjectBuildingRequest());
    request.setProject(null);

    request.setProcessPlugins(false).setResolveDependencies(true);
    ProjectBuildingResult result =
        session.getContainer().lookup(ProjectBuilder.class).build(pom.toFile(), request);
    DependencyResolutionResult resolved = result.getDependencyResolutionResult();
    if (!resolved.getCollectionErrors().isEmpty()
        || !resolved.getUnresolvedDependencies().isEmpty()) {
      throw new ProjectBuildingException(
          result.getProjectId(), "some dependencies are missing", pom.toFile());
    }
    return TestExecution.onClassPath(result.getProject().getArtifacts());
  }

  /**
   * The build's own modules stay, and so does JUnit, since Surefire has chosen its launcher to
   * match.
   */
  private static Map<String, Path> filesOf(List<Artifact> artifacts, MavenSession session) {
    Set<String> own =
        session.getProjects().stream()
            .map(module -> ArtifactUtils.versionlessKey(module.getArtifact()))
            .collect(toSet());
    Map<String, Path> files = new LinkedHashMap<>();
    artifacts.stream()
        .filter(
            artifact ->
                !own.contains(ArtifactUtils.versionlessKey(artifact))
                    && !artifact.getGroupId().startsWith("org.junit."))
        .forEach(
            artifact -> files.put(artifact.getDependencyConflictId(), artifact.getFile().toPath()));
    return files;
  }
}
