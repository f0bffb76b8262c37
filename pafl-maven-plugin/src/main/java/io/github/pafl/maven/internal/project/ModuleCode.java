package io.github.pafl.maven.internal.project;

import io.github.pafl.engine.internal.recording.code.CodeRoot;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.code.SourceTree;
import io.github.pafl.engine.internal.run.workspace.AgentSetup;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Finds, in Maven's model, a module's classes and sources. */
public final class ModuleCode {
  private ModuleCode() {}

  /** The module's own classes, then those of the build's other modules that it depends on. */
  public static ProjectCode of(MavenSession session, TestExecution execution) {
    Path testClasses = execution.testClasses();
    Path mainClasses = execution.mainClasses();
    SourceTree own = sourcesOf(execution.module());
    List<CodeRoot> roots = new ArrayList<>();
    roots.add(
        new CodeRoot(testClasses, false, testSourcesOf(execution.module()), testClasses, false));
    roots.add(new CodeRoot(mainClasses, true, own, mainClasses, false));

    Map<String, MavenProject> siblings = modulesByKey(session);
    for (Artifact artifact : execution.dependencies()) {
      MavenProject sibling = siblings.get(ArtifactUtils.key(artifact));
      if (sibling != null) {
        boolean main = !"tests".equals(artifact.getClassifier());
        var build = sibling.getBuild();
        Path compiled = Path.of(main ? build.getOutputDirectory() : build.getTestOutputDirectory());
        // A shaded jar also holds libraries, which are not the project's.
        boolean bundles = main && repackages(sibling) && Files.isDirectory(compiled);
        roots.add(
            new CodeRoot(
                bundles ? compiled : artifact.getFile().toPath(),
                main,
                main ? sourcesOf(sibling) : testSourcesOf(sibling),
                compiled,
                !session.getProjects().contains(sibling)));
      }
    }
    return new ProjectCode(roots);
  }

  /** The classes that the build's own jars on the class path have under other names. */
  public static Map<String, String> relocatedIn(
      MavenSession session, TestExecution execution, ProjectCode code) throws IOException {
    Map<String, MavenProject> modules = modulesByKey(session);
    List<Artifact> artifacts = new ArrayList<>(execution.dependencies());
    artifacts.add(execution.module().getArtifact());
    Map<String, String> relocated = new TreeMap<>();
    for (Artifact artifact : artifacts) {
      File jar = artifact.getFile();
      MavenProject module = modules.get(ArtifactUtils.key(artifact));
      if (module != null
          && repackages(module)
          && jar != null
          && jar.isFile()
          && jar.getName().endsWith(".jar")) {
        relocated.putAll(
            AgentSetup.relocatedIn(
                jar,
                code.roots().stream()
                    .filter(CodeRoot::main)
                    .map(root -> root.compiled().toFile())
                    .toList()));
      }
    }
    return relocated;
  }

  private static Map<String, MavenProject> modulesByKey(MavenSession session) {
    Map<String, MavenProject> modules = new HashMap<>();
    session.getAllProjects().forEach(p -> modules.put(ArtifactUtils.key(p.getArtifact()), p));
    return modules;
  }

  private static boolean repackages(MavenProject module) {
    return module.getBuildPlugins().stream()
        .anyMatch(plugin -> plugin.getArtifactId().matches(".*(shade|jarjar|proguard).*"));
  }

  public static SourceTree sourcesOf(MavenProject module) {
    Path base = module.getBasedir().toPath();
    List<Path> roots = new ArrayList<>();
    module.getCompileSourceRoots().forEach(root -> roots.add(base.resolve(root).normalize()));
    List<Path> otherPlaces = new ArrayList<>(roots);
    String encoding = module.getProperties().getProperty("project.build.sourceEncoding");
    for (Xpp3Dom configuration :
        configurations(module, "org.apache.maven.plugins:maven-compiler-plugin")) {
      roots.addAll(directories(base, configuration.getChild("compileSourceRoots")));
      Xpp3Dom own = configuration.getChild("encoding");
      encoding = own == null || own.getValue() == null ? encoding : own.getValue();
    }
    for (Xpp3Dom configuration :
        configurations(module, "org.jetbrains.kotlin:kotlin-maven-plugin")) {
      otherPlaces.addAll(directories(base, configuration.getChild("sourceDirs")));
    }
    otherPlaces.add(base.resolve("src/main"));
    otherPlaces.add(Path.of(module.getBuild().getDirectory(), "generated-sources"));
    boolean declared = encoding != null && !encoding.startsWith("${");
    return new SourceTree(
        roots, otherPlaces, declared ? Charset.forName(encoding) : Charset.defaultCharset());
  }

  private static SourceTree testSourcesOf(MavenProject module) {
    Path base = module.getBasedir().toPath();
    List<Path> roots =
        module.getTestCompileSourceRoots().stream()
            .map(root -> base.resolve(root).normalize())
            .toList();
    return new SourceTree(roots, List.of(base.resolve("src/test")), sourcesOf(module).encoding());
  }

  private static List<Xpp3Dom> configurations(MavenProject module, String pluginKey) {
    Plugin plugin = module.getPlugin(pluginKey);
    if (plugin == null) {
      return List.of();
    }
    Stream<Object> ofExecutions =
        plugin.getExecutions().stream()
            .filter(execution -> execution.getGoals().contains("compile"))
            .map(execution -> execution.getConfiguration());
    return Stream.concat(Stream.of(plugin.getConfiguration()), ofExecutions)
        .filter(Xpp3Dom.class::isInstance)
        .map(Xpp3Dom.class::cast)
        .toList();
  }

  private static List<Path> directories(Path base, @Nullable Xpp3Dom list) {
    return list == null
        ? List.of()
        : Arrays.stream(list.getChildren())
            .map(Xpp3Dom::getValue)
            .filter(Objects::nonNull)
            .map(directory -> base.resolve(directory).normalize())
            .toList();
  }
}
