package io.github.pafl.maven.internal.collect;

import io.github.pafl.engine.internal.recording.Provenance;
import io.github.pafl.engine.internal.recording.code.CodeRoot;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.stored.Inputs;
import io.github.pafl.maven.internal.surefire.SurefireParameters;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Lists what, beside the build's own classes, may decide the verdicts of an execution. */
public final class TestInputs {
  /**
   * Properties that steer Maven, Surefire or PAFL. Where one reaches the tests, a parameter shows
   * it.
   */
  private static final Pattern NOT_FOR_TESTS =
      Pattern.compile(
          "(pafl|surefire|failsafe|maven|aether|style|org\\.slf4j\\.simpleLogger)\\..*|(it\\.)?test|it\\.failIf.*|groups|excludedGroups|failIfNoTests|skipITs|trimStackTrace");

  private static final List<String> JVM_VARIABLES =
      List.of(
          "JAVA_TOOL_OPTIONS",
          "JDK_JAVA_OPTIONS",
          "_JAVA_OPTIONS",
          "TZ",
          "LANG",
          "LC_ALL",
          "LC_CTYPE");

  private TestInputs() {}

  /** What the command line and the surroundings give to the tests of every module. */
  public static Inputs ofSession(MavenSession session) {
    Map<String, String> settings = new TreeMap<>();
    session
        .getUserProperties()
        .forEach(
            (name, value) -> {
              if (!NOT_FOR_TESTS.matcher(name.toString()).matches()) {
                settings.put("-D" + name, value.toString());
              }
            });
    JVM_VARIABLES.forEach(name -> settings.put(name, Objects.toString(System.getenv(name))));
    return new Inputs(
        settings
            + " "
            + session.getRequest().getActiveProfiles()
            + session.getRequest().getInactiveProfiles()
            + System.getProperty("java.home")
            + System.getProperty("java.version"));
  }

  static List<Provenance.Input> of(
      MavenSession session, TestExecution execution, ProjectCode code, Inputs inputs) {
    Path base = execution.module().getBasedir().toPath();
    List<Provenance.Input> all = new ArrayList<>();
    all.add(inputs.of(Provenance.Kind.SESSION, base));
    all.add(
        new Provenance.Input(
            Provenance.Kind.EXECUTION,
            base,
            Inputs.checksumOf(SurefireParameters.givenToTests(execution))));
    Set<Path> read = new LinkedHashSet<>();
    Set<Path> stamped = new LinkedHashSet<>();
    for (CodeRoot root : code.roots()) {
      // A sibling's jar is made anew by each build, from the directory.
      (root.installed() ? stamped : read).add(root.installed() ? root.location() : root.compiled());
    }
    Set<Path> own = code.roots().stream().map(CodeRoot::location).collect(Collectors.toSet());
    Set<String> used = new HashSet<>(Set.of(ArtifactUtils.key(execution.module().getArtifact())));
    for (Artifact artifact : execution.dependencies()) {
      used.add(ArtifactUtils.key(artifact));
      if (!own.contains(artifact.getFile().toPath())) {
        stamped.add(artifact.getFile().toPath());
      }
    }
    // For a later build that does not reach this module, and so resolves and copies nothing for it.
    for (MavenProject module : session.getAllProjects()) {
      if (used.contains(ArtifactUtils.key(module.getArtifact()))) {
        Stream.iterate(module, pom -> pom != null && pom.getFile() != null, MavenProject::getParent)
            .forEach(pom -> read.add(pom.getBasedir().toPath().resolve("pom.xml")));
        Stream.concat(module.getResources().stream(), module.getTestResources().stream())
            .map(
                resource ->
                    module.getBasedir().toPath().resolve(resource.getDirectory()).normalize())
            .filter(directory -> directory.startsWith(module.getBasedir().toPath().resolve("src")))
            .forEach(stamped::add);
      }
    }
    Stream.of("systemPropertiesFile", "suiteXmlFiles", "additionalClasspathElements")
        .flatMap(name -> execution.list(name).stream())
        .forEach(name -> read.add(base.resolve(name)));
    read.forEach(path -> all.add(inputs.of(Provenance.Kind.CONTENT, path.normalize())));
    stamped.forEach(path -> all.add(inputs.of(Provenance.Kind.STAMP, path.normalize())));
    return all;
  }
}
