package io.github.pafl.it.bugs.question;

import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.it.bugs.shared.Bug;
import io.github.pafl.it.bugs.shared.BugBuilds;
import io.github.pafl.maven.internal.inspect.Inspection;
import io.github.pafl.maven.internal.inspect.Question;
import io.github.pafl.maven.internal.project.InspectCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Simulates a reader who runs {@code inspect}, and then each time the first command that it
 * suggests.
 */
public final class InspectBenchmark {
  private static final int COMMANDS = 3;
  private static final int WORDS = 2_000;
  private static final String AT = "-Dpafl.at=";

  private InspectBenchmark() {}

  public static void run(BugBuilds builds) throws IOException {
    int bugs = 0;
    int[] seen = new int[2];
    for (Bug bug : builds.all()) {
      Report report = builds.report(bug);
      if (report.lines().isEmpty() || !bug.isAt(report.lines().get(0))) {
        List<String> rows = read(report);
        String place =
            bug.faultyLines().stream()
                .map(String::valueOf)
                .collect(
                    Collectors.joining(
                        "|",
                        ".*\\b" + Pattern.quote(bug.file().replaceFirst(".*/", "")) + ":(",
                        ")\\b"));
        boolean named = rows.stream().anyMatch(row -> row.matches(place + ".*"));
        // A row has a line's values behind an arrow.
        boolean valued =
            rows.stream()
                .anyMatch(row -> row.matches(place + ".*  => (?!it ran, with no value).*"));
        bugs++;
        seen[0] += named ? 1 : 0;
        seen[1] += valued ? 1 : 0;
        System.out.printf(
            "%s: %s%n", bug.id(), valued ? "with its values" : named ? "named" : "missed");
      }
    }
    System.out.printf(
        "Of %d bugs whose fault is not first, the faulty line is named for %d, and has its values for %d (%.0f%%).%n",
        bugs, seen[0], seen[1], 100.0 * seen[1] / bugs);
  }

  private static List<String> read(Report report) {
    List<String> rows = new ArrayList<>();
    List<String> asked = new ArrayList<>(List.of(""));
    for (int command = 0, words = 0; command < Math.min(COMMANDS, asked.size()); command++) {
      List<String> answer =
          new Inspection(report, TestFilter.NONE, InspectCommand.PLAIN)
              .answer(Question.of(asked.get(command)), Changes.NONE, Path.of("index.html"));
      for (String row : answer) {
        words += row.strip().split("\\s+", -1).length;
        if (words <= WORDS) {
          rows.add(row);
        }
      }
      answer.stream()
          .filter(row -> row.contains(AT))
          .map(row -> row.substring(row.indexOf(AT) + AT.length()))
          .filter(question -> !asked.contains(question))
          .findFirst()
          .ifPresent(asked::add);
    }
    return rows;
  }
}
