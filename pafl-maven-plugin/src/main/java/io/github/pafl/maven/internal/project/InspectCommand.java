package io.github.pafl.maven.internal.project;

import io.github.pafl.engine.internal.recording.TestCommand;
import io.github.pafl.maven.internal.settings.OwnGoals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;

/**
 * How the user asks the goal {@code inspect} about this build.
 *
 * @param goal as the user has typed it, if they have
 * @param options those that choose the project and its profiles
 */
public record InspectCommand(
    Optional<String> goal, List<String> options, Map<String, String> properties) {
  public static final InspectCommand PLAIN =
      new InspectCommand(Optional.of("pafl:inspect"), List.of(), Map.of());

  /** The properties that say where the plugin and the recordings are, and how lines are ranked. */
  private static final Pattern CARRIED =
      Pattern.compile(
          "maven\\.repo\\.local|pafl\\.(?!(at|budget|depth|disposable|export.*|rerun.*)$).*");

  static InspectCommand of(MavenSession session) {
    List<String> options = new ArrayList<>();
    Path root = Path.of(session.getExecutionRootDirectory()).toAbsolutePath().normalize();
    if (!root.equals(Path.of("").toAbsolutePath())) {
      options.addAll(List.of("-f", root.toString()));
    }
    Profiles.givenIn(session.getRequest()).forEach(profile -> options.add("-P" + profile));
    return new InspectCommand(
        session.getGoals().stream().filter(goal -> goal.endsWith(":inspect")).findFirst(),
        options,
        session.getUserProperties().stringPropertyNames().stream()
            .filter(CARRIED.asMatchPredicate())
            .collect(Collectors.toMap(name -> name, session.getUserProperties()::getProperty)));
  }

  /** The same for another choice of failures. */
  public InspectCommand about(String tests) {
    Map<String, String> others = new TreeMap<>(properties);
    others.put("pafl.tests", tests);
    return new InspectCommand(goal, options, others);
  }

  /** The command with no question. */
  public String start() {
    return at("");
  }

  public String at(String question) {
    List<String> words =
        new ArrayList<>(List.of("mvn", "-q", goal.orElseGet(() -> OwnGoals.named("inspect"))));
    words.addAll(options);
    new TreeMap<>(properties).forEach((name, value) -> words.add("-D" + name + "=" + value));
    if (!question.isEmpty()) {
      words.add("-Dpafl.at=" + question);
    }
    return words.stream().map(TestCommand::quoted).collect(Collectors.joining(" "));
  }
}
