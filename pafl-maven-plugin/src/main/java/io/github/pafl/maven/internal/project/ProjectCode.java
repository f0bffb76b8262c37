package io.github.pafl.maven.internal.project;

import io.github.pafl.maven.internal.recording.SourceFile;
import io.github.pafl.maven.internal.recording.StackTrace;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** The part of a module's test class path that belongs to the build, and its sources. */
public final class ProjectCode {
  private final List<CodeRoot> roots;
  private final Map<SourceTree, Map<String, Optional<SourceFile>>> found = new HashMap<>();

  public ProjectCode(List<CodeRoot> roots) {
    this.roots = roots;
  }

  /** The module's own classes, then those of the build's other modules that it depends on. */
  public static ProjectCode of(MavenSession session, TestExecution execution) {
    Path testClasses = execution.testClasses();
    Path mainClasses = execution.mainClasses();
    SourceTree own = SourceTree.of(execution.module());
    List<CodeRoot> roots = new ArrayList<>();
    roots.add(
        new CodeRoot(
            testClasses, false, SourceTree.ofTests(execution.module()), testClasses, false));
    roots.add(new CodeRoot(mainClasses, true, own, mainClasses, false));

    Map<String, MavenProject> siblings = new HashMap<>();
    session.getAllProjects().forEach(p -> siblings.put(ArtifactUtils.key(p.getArtifact()), p));
    for (Artifact artifact : execution.dependencies()) {
      MavenProject sibling = siblings.get(ArtifactUtils.key(artifact));
      if (sibling != null) {
        boolean main = !"tests".equals(artifact.getClassifier());
        var build = sibling.getBuild();
        roots.add(
            new CodeRoot(
                artifact.getFile().toPath(),
                main,
                main ? SourceTree.of(sibling) : SourceTree.ofTests(sibling),
                Path.of(main ? build.getOutputDirectory() : build.getTestOutputDirectory()),
                !session.getProjects().contains(sibling)));
      }
    }
    return new ProjectCode(roots);
  }

  public List<CodeRoot> roots() {
    return roots;
  }

  /** The source of a line that a class of this root ran. Inlined lines may be another module's. */
  public SourceFile source(CodeRoot root, String name) {
    return Stream.concat(Stream.of(root), roots.stream())
        .filter(CodeRoot::main)
        .flatMap(candidate -> find(candidate.sources(), name).stream())
        .findFirst()
        .orElseGet(() -> root.sources().missing(name));
  }

  /** The main source file that a stack frame lies in, if this build compiled it. */
  public Optional<SourceFile> sourceOf(StackTrace.Frame frame) {
    String classFile = frame.className().replace('.', '/') + ".class";
    return roots.stream()
        .filter(root -> root.main() && !root.installed())
        .filter(root -> new File(root.compiled().toFile(), classFile).isFile())
        .flatMap(root -> find(root.sources(), frame.sourceName()).stream())
        .findFirst();
  }

  /** The files of test code among some names, such as {@code shop/FareTest.java}. */
  public List<SourceFile> testSources(Stream<String> names) {
    return names
        .distinct()
        .flatMap(
            name ->
                roots.stream()
                    .filter(root -> !root.main() && !root.installed())
                    .flatMap(root -> find(root.sources(), name).stream())
                    .limit(1))
        .toList();
  }

  private Optional<SourceFile> find(SourceTree tree, String name) {
    return found.computeIfAbsent(tree, t -> new HashMap<>()).computeIfAbsent(name, tree::find);
  }
}
