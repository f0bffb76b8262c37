package io.github.pafl.maven.internal.surefire;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** One execution of {@code surefire:test} or {@code failsafe:integration-test}. */
public final class TestExecution {
  private static final String ARG_LINE = "argLine";

  private final MojoExecution execution;
  private final MavenProject module;
  private final Xpp3Dom configuration;
  private final boolean filtered;
  private final List<Artifact> dependencies;
  private final PluginParameterExpressionEvaluator evaluator;

  public TestExecution(MavenSession session, MavenProject module, MojoExecution execution) {
    this.execution = execution;
    this.module = module;
    configuration = execution.getConfiguration();
    filtered =
        session.getUserProperties().stringPropertyNames().stream()
            .anyMatch(
                name ->
                    name.matches(
                        "groups|excludedGroups|(surefire|failsafe)\\.(in|ex)cludes(File)?"));
    dependencies =
        module.getArtifacts().stream()
            .filter(a -> a.getFile() != null && a.getArtifactHandler().isAddedToClasspath())
            .toList();
    // It takes the session's current project now, and so still serves once the build has moved on.
    evaluator = new PluginParameterExpressionEvaluator(session.clone(), execution);
  }

  public static boolean runsTests(MojoExecution execution) {
    String goal = execution.getArtifactId() + ":" + execution.getGoal();
    return execution.getGroupId().equals("org.apache.maven.plugins")
        && (goal.equals("maven-surefire-plugin:test")
            || goal.equals("maven-failsafe-plugin:integration-test"));
  }

  public MavenProject module() {
    return module;
  }

  public boolean isFailsafe() {
    return execution.getArtifactId().equals("maven-failsafe-plugin");
  }

  /** A name for files, unique within the module. */
  public String name() {
    String id = execution.getExecutionId().replaceAll("[^\\w.-]", "_");
    return (isFailsafe() ? "failsafe-" : "surefire-") + id;
  }

  public boolean isSkipped() {
    return Stream.of("skip", "skipTests", "skipExec", "skipITs")
        .anyMatch(name -> Boolean.parseBoolean(text(name)));
  }

  public boolean mayHaveTests() {
    return Files.isDirectory(testClasses()) || !list("dependenciesToScan").isEmpty();
  }

  public boolean forks() {
    return !text("forkCount").matches("0+(\\.0*)?C?")
        && !text("forkMode").matches("(?i)never|none");
  }

  /**
   * Whether it was asked for only some of its tests, with -Dtest or a filter on the command line.
   */
  public boolean isPartial() {
    return !text("test").isEmpty() || filtered;
  }

  public boolean retries() {
    return !text("rerunFailingTestsCount").matches("0?");
  }

  public String reportNameSuffix() {
    return text("reportNameSuffix");
  }

  public Path testClasses() {
    return path("testClassesDirectory", module.getBuild().getTestOutputDirectory());
  }

  public Path mainClasses() {
    return path("classesDirectory", module.getBuild().getOutputDirectory());
  }

  /** May hold the placeholder for the number of the fork. */
  public Path workingDirectory() {
    return path("workingDirectory", module.getBasedir().getPath());
  }

  /** May hold the placeholder for the number of the fork. */
  public Path reportsDirectory() {
    return path("reportsDirectory", "target/surefire-reports");
  }

  /**
   * Adds an argument for the test JVM, after the user's own. Setting the {@code argLine} property
   * instead would lose to a literal in the pom and to the command line.
   */
  public void appendJvmArgument(String argument) {
    Xpp3Dom changed = new Xpp3Dom(configuration);
    if (changed.getChild(ARG_LINE) == null) {
      changed.addChild(new Xpp3Dom(ARG_LINE));
    }
    Xpp3Dom argLine = changed.getChild(ARG_LINE);
    // The raw text is kept, so that Maven and Surefire still expand it as they would have.
    argLine.setValue(text(ARG_LINE).isEmpty() ? argument : argLine.getValue() + " " + argument);
    execution.setConfiguration(changed);
  }

  public void restoreConfiguration() {
    execution.setConfiguration(configuration);
  }

  /** A parameter's value, or "" if it has none. */
  public String text(String name) {
    return valueOf(configuration.getChild(name));
  }

  /** The items of a list parameter, given as elements or as text with commas. */
  public List<String> list(String name) {
    Xpp3Dom parameter = configuration.getChild(name);
    Stream<String> items =
        parameter == null || parameter.getChildCount() == 0
            ? Arrays.stream(text(name).split(","))
            : Arrays.stream(parameter.getChildren()).map(this::valueOf);
    return items.map(String::strip).filter(item -> !item.isEmpty()).toList();
  }

  /** The entries of a parameter that is a map, or a list of properties with names and values. */
  public Map<String, String> map(String name) {
    Map<String, String> entries = new TreeMap<>();
    Xpp3Dom parameter = configuration.getChild(name);
    for (Xpp3Dom entry : parameter == null ? new Xpp3Dom[0] : parameter.getChildren()) {
      boolean property = entry.getChild("name") != null;
      entries.put(
          property ? valueOf(entry.getChild("name")) : entry.getName(),
          valueOf(property ? entry.getChild("value") : entry));
    }
    return entries;
  }

  /** The jars and directories of the module's dependencies, as they were at this execution. */
  public List<Artifact> dependencies() {
    return dependencies;
  }

  private Path path(String name, String fallback) {
    String value = text(name);
    return module.getBasedir().toPath().resolve(value.isEmpty() ? fallback : value).normalize();
  }

  private String valueOf(@Nullable Xpp3Dom parameter) {
    if (parameter == null) {
      return "";
    }
    Object value = evaluate(parameter.getValue());
    return Objects.toString(
            value == null ? evaluate(parameter.getAttribute("default-value")) : value, "")
        .strip();
  }

  /** The names of the parameters that the pom or the command line gives a value. */
  public List<String> parametersSet() {
    return Arrays.stream(configuration.getChildren())
        .filter(
            parameter -> parameter.getChildCount() > 0 || evaluate(parameter.getValue()) != null)
        .map(Xpp3Dom::getName)
        .toList();
  }

  /** A parameter with all that it holds, as one text. */
  public String spelledOut(String name) {
    return spelledOut(configuration.getChild(name));
  }

  /** The version of Surefire. */
  public String version() {
    return execution.getVersion();
  }

  /** What the pom adds to Surefire's own class path, each as {@code group:artifact}. */
  public List<String> pluginDependencies() {
    return execution.getPlugin().getDependencies().stream()
        .map(dependency -> dependency.getGroupId() + ":" + dependency.getArtifactId())
        .toList();
  }

  private String spelledOut(@Nullable Xpp3Dom parameter) {
    return parameter == null
        ? ""
        : parameter.getName()
            + "="
            + valueOf(parameter)
            + Arrays.stream(parameter.getChildren()).map(this::spelledOut).toList();
  }

  private @Nullable Object evaluate(@Nullable String expression) {
    try {
      return evaluator.evaluate(expression);
    } catch (ExpressionEvaluationException e) {
      throw new IllegalStateException(e);
    }
  }
}
