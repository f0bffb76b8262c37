package io.github.pafl.maven.internal.goal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** One execution of another plugin's goal, with its parameters as Maven gives them to it. */
public class GoalExecution {
  private final MojoExecution execution;
  private final MavenProject module;
  private final Xpp3Dom configuration;
  private final PluginParameterExpressionEvaluator evaluator;

  public GoalExecution(MavenSession session, MavenProject module, MojoExecution execution) {
    this.execution = execution;
    this.module = module;
    configuration = execution.getConfiguration();
    // It takes the session's current project now, and so still serves once the build has moved on.
    evaluator = new PluginParameterExpressionEvaluator(session.clone(), execution);
  }

  public MavenProject module() {
    return module;
  }

  public MojoExecution mojo() {
    return execution;
  }

  /** Gives a parameter another value, which Maven expands, until the configuration is restored. */
  public void set(String name, String value) {
    Xpp3Dom changed = new Xpp3Dom(execution.getConfiguration());
    if (changed.getChild(name) == null) {
      changed.addChild(new Xpp3Dom(name));
    }
    changed.getChild(name).setValue(value);
    execution.setConfiguration(changed);
  }

  public void restoreConfiguration() {
    execution.setConfiguration(configuration);
  }

  /** A parameter's value, or "" if it has none. */
  public String text(String name) {
    return valueOf(configuration.getChild(name));
  }

  public boolean flag(String name) {
    return Boolean.parseBoolean(text(name));
  }

  /** The items of a list parameter, given as elements or as text with commas. */
  public List<String> list(String name) {
    List<Xpp3Dom> elements = elements(name);
    Stream<String> items =
        elements.isEmpty()
            ? Arrays.stream(text(name).split(","))
            : elements.stream().map(this::valueOf);
    return items.map(String::strip).filter(item -> !item.isEmpty()).toList();
  }

  /** The entries of a parameter that is a map, or a list of properties with names and values. */
  public Map<String, String> map(String name) {
    Map<String, String> entries = new TreeMap<>();
    for (Xpp3Dom entry : elements(name)) {
      boolean property = entry.getChild("name") != null;
      entries.put(
          property ? valueOf(entry.getChild("name")) : entry.getName(),
          valueOf(property ? entry.getChild("value") : entry));
    }
    return entries;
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

  /**
   * Whether Maven has a value for the name, as it has for a property or {@code project.version}.
   */
  public boolean isDefined(String name) {
    return evaluate("${" + name + "}") != null;
  }

  /** A parameter's text before Maven expands it. */
  protected String raw(String name) {
    return configuration.getChild(name).getValue();
  }

  protected List<Xpp3Dom> elements(String name) {
    Xpp3Dom parameter = configuration.getChild(name);
    return parameter == null ? List.of() : List.of(parameter.getChildren());
  }

  protected Path path(String name, String fallback) {
    String value = text(name);
    return module.getBasedir().toPath().resolve(value.isEmpty() ? fallback : value).normalize();
  }

  protected String valueOf(@Nullable Xpp3Dom parameter) {
    if (parameter == null) {
      return "";
    }
    Object value = evaluate(parameter.getValue());
    return Objects.toString(
            value == null ? evaluate(parameter.getAttribute("default-value")) : value, "")
        .strip();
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
