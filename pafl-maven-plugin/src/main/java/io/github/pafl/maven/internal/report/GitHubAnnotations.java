package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.support.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the workflow commands that GitHub Actions turns into annotations when a step prints them.
 */
final class GitHubAnnotations {
  /** Each stands between the lines of a review. */
  private static final int NOTICES = 2;

  private GitHubAnnotations() {}

  static void write(Report report, List<Annotation> annotations, Path directory)
      throws IOException {
    List<String> commands = new ArrayList<>();
    for (CauseView cause : report.causes()) {
      if (cause.excerpts().isEmpty()) {
        commands.add("::warning title=PAFL::" + message(Annotation.sentencesOf(cause)));
      }
    }
    int notices = 0;
    for (Annotation annotation : annotations) {
      if (annotation.level() == Annotation.Level.NOTE && ++notices > NOTICES) {
        continue;
      }
      Annotation.Place place = annotation.places().get(0);
      commands.add(
          "::%s file=%s,line=%s,endLine=%s,title=%s::%s"
              .formatted(
                  annotation.level() == Annotation.Level.NOTE
                      ? "notice"
                      : Names.of(annotation.level()),
                  property(place.file()),
                  place.line(),
                  place.endLine(),
                  property("PAFL: " + annotation.rule().summary),
                  message(annotation.text())));
    }
    Files.write(
        directory.resolve("github-annotations.txt"),
        commands.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8));
  }

  /** With no line break, a user's text cannot start a command of its own. */
  private static String message(String text) {
    return Printable.line(text).replace("%", "%25");
  }

  private static String property(String text) {
    return message(text).replace(":", "%3A").replace(",", "%2C");
  }
}
