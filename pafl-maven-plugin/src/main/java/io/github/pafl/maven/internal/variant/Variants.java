package io.github.pafl.maven.internal.variant;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.run.Allowance;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Relocation;
import io.github.pafl.engine.internal.run.workspace.AgentSetup;
import io.github.pafl.engine.internal.run.workspace.CopyDirectory;
import io.github.pafl.engine.internal.run.workspace.Workspace;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.maven.internal.changes.GitHistory;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.project.Machine;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Builds the variants for one execution's tests: directly where that is faithful, else with Maven.
 */
public final class Variants implements VariantBuilder {
  /** What a build directory has beside that which tests may read. */
  private static final Pattern NOT_FOR_TESTS =
      Pattern.compile("pafl.*|site|.*-reports|maven-.*|surefire.*|.*\\.(jar|war|exec|original)");

  private final Logger log = LoggerFactory.getLogger("pafl");
  private final TestedModules modules;
  private final GitHistory history;
  private final Machine machine;
  private final Allowance allowance;
  private final Workspace workspace;
  private final AgentSetup setup;
  private final Consumer<Warning> warnings;
  private final Map<ChangedFiles, Map<Path, List<Path>>> jars = new HashMap<>();
  private @Nullable CopyDirectory scratch;
  private @Nullable DirectBuild direct;
  private @Nullable MavenBuild maven;

  public Variants(
      MavenSession session,
      TestExecution execution,
      List<Compilation> compilations,
      GitHistory history,
      Machine machine,
      Allowance allowance,
      Workspace workspace,
      AgentSetup setup,
      Consumer<Warning> warnings) {
    this.warnings = warnings;
    modules = new TestedModules(session, execution, compilations, history.repository());
    this.history = history;
    this.machine = machine;
    this.allowance = allowance;
    this.workspace = workspace;
    this.setup = setup;
  }

  @Override
  public boolean belongsToTests(Path file) {
    return modules.belongsToTests(file);
  }

  @Override
  public boolean isInput(Path file) {
    return modules.isInput(file);
  }

  @Override
  public boolean isQuickToChange(Path file) {
    return !modules.needsMaven(file);
  }

  @Override
  public boolean cannotUndo(Path file) {
    // Maven does not tell all that it took from .mvn, and the wrapper there may name another Maven.
    return modules.isOfOtherJar(file) || file.startsWith(modules.settingsDirectory());
  }

  @Override
  public Way wayFor(ChangedFiles files, Set<String> testClasses, Budget budget) throws IOException {
    try {
      List<Path> beyond = files.paths().stream().filter(modules::needsMaven).toList();
      for (Path file : beyond) {
        if (!file.endsWith("pom.xml")
            || !OtherJars.differsOnlyInVersions(
                requireNonNull(files.contents().get(file)), ProjectCopy.contentOf(file))) {
          throw new NeedsMavenException("more than javac reads " + file);
        }
      }
      Relocation copy = direct().build(files, testClasses).copy();
      if (beyond.isEmpty()) {
        return Way.DIRECT;
      } else if (copy == null) {
        throw new NeedsMavenException("the code may compile only with the old versions");
      }

      jars.put(files, OtherJars.of(modules, files, scratch().path(), budget));
      return Way.OTHER_JARS;
    } catch (NeedsMavenException e) {
      log.debug("PAFL builds a variant with Maven, since {}", e.getMessage());
      return Way.BUILD_TOOL;
    }
  }

  @Override
  public Built build(ChangedFiles files, Way way, Set<String> testClasses, Budget budget)
      throws IOException {
    Built built =
        way == Way.BUILD_TOOL ? maven().build(files, budget) : direct().build(files, testClasses);
    if (way == Way.OTHER_JARS) {
      built =
          new Built(
              requireNonNull(built.copy()).withJars(requireNonNull(jars.get(files))), List.of());
    }
    log.debug(
        "PAFL built a variant of {} by way of {} after {} ms: {}",
        files.paths(),
        way,
        budget.spent().toMillis(),
        built.errors());
    return built;
  }

  private DirectBuild direct() throws IOException {
    if (direct == null) {
      Set<Path> needed = new HashSet<>();
      Set<Path> wanted = new TreeSet<>();
      for (SourceSet set : modules.sets) {
        needed.add(set.output());
        needed.addAll(set.roots());
        FileTrees.childrenOf(set.buildDirectory()).stream()
            .filter(file -> !NOT_FOR_TESTS.matcher(file.toFile().getName()).matches())
            .forEach(wanted::add);
      }
      wanted.removeAll(needed);
      direct = new DirectBuild(modules, copy("direct", needed, wanted));
    }
    return direct;
  }

  private MavenBuild maven() throws IOException {
    if (maven == null) {
      Set<Path> poms =
          modules.session.getAllProjects().stream().flatMap(TestedModules::pomsOf).collect(toSet());
      if (!modules.sets.stream()
          .allMatch(set -> set.buildDirectory().startsWith(modules.repository))) {
        throw new IOException(
            "Maven cannot build a copy, since a build directory lies outside the repository");
      }
      maven =
          new MavenBuild(
              modules,
              copy("maven", poms, Set.of()),
              allowance,
              scratch(),
              workspace,
              setup,
              warnings);
    }
    return maven;
  }

  private ProjectCopy copy(String name, Set<Path> needed, Set<Path> wanted) throws IOException {
    Set<Path> used = modules.sets.stream().map(SourceSet::base).collect(toSet());
    ProjectCopy copy =
        new ProjectCopy(
            new ProjectCopy.Scope(
                modules.repository,
                used,
                needed,
                wanted,
                machine.untracked().ignored(),
                BuildRoot.of(modules.session).outputs(),
                machine.localFiles()),
            scratch().path().resolve(name));
    history.copyTo(copy.of(modules.repository));
    return copy;
  }

  private CopyDirectory scratch() throws IOException {
    if (scratch == null) {
      scratch = workspace.newCopyDirectory(setup);
    }
    return scratch;
  }

  @Override
  public void close() throws IOException {
    if (direct != null) {
      direct.close();
    }
    if (scratch != null) {
      workspace.cleanups().close(scratch);
    }
  }
}
