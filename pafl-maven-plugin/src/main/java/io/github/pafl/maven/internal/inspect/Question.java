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
   * A file and a line, as editors, compilers and links write them. A column, an end or other text
   * may follow.
   */
  Pattern PLACE =
      Pattern.compile(
          "(?i)(?:at\\s+)?(.+?)(?:\\s*:\\s*\\[?|#L|,?\\s+line\\s+|\\s+)(\\d{1,9})(?:[\\s:,.-].*)?");

  /** What stands before a place in a copied row: a level of Maven's log, or a rank. */
  Pattern LEAD = Pattern.compile("^(\\[[A-Z]+]\\s+)?([\\d-]+\\.\\s+)?");

  Pattern STEP = Pattern.compile("(?i)\\[?s(\\d{1,9})\\.(\\d{1,9})]?");

  /** The questions that are one word. */
  enum Topic implements Question {
    OVERVIEW,
    LINES,
    CHANGES,
    EXPERIMENTS
  }

  /** A line of a file. Line 0 stands for the whole file. */
  record Line(NamedLines place) implements Question {}

  /** A method, as in "Fare.of" or "of", or a constructor, as in "Fare.new". */
  record Method(String name) implements Question {}

  /** One step of the run with that number. */
  record Step(int run, int index) implements Question {}

  /** Whatever is nothing else is taken for a method's name. */
  static Question of(String typed) {
    String text =
        LEAD.matcher(typed.strip().replaceAll("^[\"'`]+|[\"'`]+$", ""))
            .replaceFirst("")
            .replace('\\', '/');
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
      return line(fileOf(place.group(1)), place.group(2));
    } else if (SourceFile.isCode(text.toLowerCase(Locale.ROOT))) {
      return line(fileOf(text), "0");
    }
    return new Method(
        text.replaceFirst("^at\\s+", "")
            .replaceFirst("\\s*\\(.*", "")
            .replaceAll("#|::|\\$", ".")
            .replace("<init>", "new")
            .replaceFirst("^new\\s+(.*)", "$1.new"));
  }

  /**
   * A name that is no file's is taken for a class, which a method may follow as it does in
   * Surefire's summary.
   */
  private static String fileOf(String name) {
    return SourceFile.isCode(name.toLowerCase(Locale.ROOT))
        ? name.replaceFirst("^\\./", "")
        : name.replaceFirst("(\\p{Lu}\\w*)[.$#].*", "$1").replace('.', '/') + ".java";
  }

  private static Line line(String file, String number) {
    return new Line(new NamedLines(file, Integer.parseInt(number), Integer.parseInt(number)));
  }
}
