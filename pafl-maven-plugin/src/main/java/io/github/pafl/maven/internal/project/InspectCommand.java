package io.github.pafl.maven.internal.project;

import io.github.pafl.engine.internal.recording.TestCommand;
import io.github.pafl.maven.internal.settings.SettingsReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;

/**
 * How the user asks the goal {@code inspect} about this build.
 *
 * @param start all of the command but the question
 */
public record InspectCommand(String start) {
  /** It works wherever the plugin was loaded from. */
  private static final String GOAL = SettingsReader.PLUGIN_KEY + ":0.1.0:inspect";

  public static final InspectCommand PLAIN = new InspectCommand("mvn -q " + GOAL);

  /** The properties that say where the plugin and the recordings are, and how lines are ranked. */
  private static final Pattern CARRIED =
      Pattern.compile(
          "maven\\.repo\\.local|pafl\\.(?!(at|budget|depth|disposable|export.*|rerun.*)$).*");

  static InspectCommand of(MavenSession session) {
    List<String> words = new ArrayList<>();
    words.add(
        session.getGoals().stream()
            .filter(goal -> goal.endsWith(":inspect"))
            .findFirst()
            .orElse(GOAL));
    session.getRequest().getActiveProfiles().forEach(profile -> words.add("-P" + profile));
    Properties properties = session.getUserProperties();
    properties.stringPropertyNames().stream()
        .filter(CARRIED.asMatchPredicate())
        .sorted()
        .forEach(name -> words.add("-D" + name + "=" + properties.getProperty(name)));
    return new InspectCommand(
        "mvn -q " + words.stream().map(TestCommand::quoted).collect(Collectors.joining(" ")));
  }

  /** The same for another choice of failures, which goes before any that it has. */
  public InspectCommand about(String tests) {
    return new InspectCommand(start + " " + TestCommand.quoted("-Dpafl.tests=" + tests));
  }

  public String at(String question) {
    return start + " " + TestCommand.quoted("-Dpafl.at=" + question);
  }
}
