package io.github.pafl.maven.internal.inspect;

import io.github.pafl.engine.internal.explanation.NamedLines;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.support.Names;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the setting {@code at} asks about. */
public sealed interface Question {
  /** A stack trace's line, whose class tells the package of its file. */
  Pattern FRAME = Pattern.compile("(.*?)\\(([^():]+):(\\d{1,9})\\).*");

  /**
   * A file and a line, as editors, compilers and links write them. A column or an end may follow.
   */
  Pattern PLACE =
      Pattern.compile(
          "(?i)(?:at\\s+)?(.+?)(?:\\s*:\\s*\\[?|#L|,?\\s+line\\s+|\\s+)(\\d{1,9})(?:[:,-].*)?");

  Pattern STEP = Pattern.compile("(?i)\\[?s(\\d{1,9})\\.(\\d{1,9})]?");

  /** The questions that are one word. */
  enum Topic implements Question {
    OVERVIEW,
    LINES,
    CHANGES,
    EXPERIMENTS
  }

  /** A line of a file. */
  record Line(NamedLines place) implements Question {}

  /** A method, as in "Fare.of", "of" or "new Fare". */
  record Method(String name) implements Question {}

  /** One step of the run with that number. */
  record Step(int run, int index) implements Question {}

  /** Whatever is nothing else is taken for a method's name. */
  static Question of(String typed) {
    String text = typed.strip().replaceAll("^[\"'`]+|[\"'`]+$", "").replace('\\', '/');
    Optional<Topic> topic =
        text.isEmpty() ? Optional.of(Topic.OVERVIEW) : Names.find(Topic.values(), text);
    Matcher step = STEP.matcher(text);
    Matcher frame = FRAME.matcher(text);
    Matcher place = PLACE.matcher(text);
    if (topic.isPresent()) {
      return topic.get();
    } else if (step.matches()) {
      return new Step(Integer.parseInt(step.group(1)), Integer.parseInt(step.group(2)));
    } else if (frame.matches()) {
      // The packages are the names before the first that starts with a capital.
      String packages =
          frame
              .group(1)
              .replaceFirst(".*[\\s/]", "")
              .replaceFirst("(^|(?<=\\.))(\\p{Lu}.*|[^.]*)$", "");
      return line(packages.replace('.', '/') + frame.group(2), frame.group(3));
    } else if (place.matches()) {
      String file = place.group(1).replaceFirst("^\\./", "");
      return line(
          SourceFile.isCode(file.toLowerCase(Locale.ROOT))
              ? file
              : file.replaceFirst("\\$.*", "").replace('.', '/') + ".java",
          place.group(2));
    }
    return new Method(
        text.replaceFirst("^at\\s+", "")
            .replaceFirst("\\s*\\(.*", "")
            .replaceAll("#|::|\\$", ".")
            .replaceFirst("(?:.*\\.)?(\\w+)\\.(<init>|new)$", "new $1"));
  }

  private static Line line(String file, String number) {
    return new Line(new NamedLines(file, Integer.parseInt(number), Integer.parseInt(number)));
  }
}
