package io.github.pafl.maven.internal.settings;

import io.github.pafl.engine.internal.explanation.NamedLines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lines as the settings {@code correct} and {@code faulty} name them. */
final class NamedLinesParser {
  private static final Pattern PLACE =
      Pattern.compile("[\\s,;]*+(.+?)\\s*:\\s*(\\d{1,9})(?:\\s*-\\s*(\\d{1,9}))?(?:[\\s,;]+|$)");

  private NamedLinesParser() {}

  static List<NamedLines> parse(String setting, String text) throws InvalidSettingException {
    List<NamedLines> all = new ArrayList<>();
    Matcher place = PLACE.matcher(text);
    for (int at = 0; at < text.length(); at = place.end()) {
      if (!place.region(at, text.length()).lookingAt()
          || place.group(1).matches(".*\\.(java|kt)\\s*[,;].*")) {
        throw new InvalidSettingException(
            setting, text, "Valid values: files with lines, such as Fare.java:9,Tax.java:12-14.");
      }
      int from = Integer.parseInt(place.group(2));
      int to = place.group(3) == null ? from : Integer.parseInt(place.group(3));
      all.add(
          new NamedLines(
              place.group(1).replace('\\', '/').replaceFirst("^\\./", ""),
              Math.min(from, to),
              Math.max(from, to)));
    }
    return all;
  }
}
