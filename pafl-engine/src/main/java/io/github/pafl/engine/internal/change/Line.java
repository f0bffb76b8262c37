package io.github.pafl.engine.internal.change;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a file, with one character for each of its bytes, so that it is written back as it was.
 *
 * @param text with its line end
 * @param code without comments and layout
 * @param key the same for two lines that can take each other's place
 */
public record Line(String text, String code, String key) {
  private static final Pattern NAME = Pattern.compile("[\\w$\\x80-\\xff]++");

  /** As a reader is shown it. */
  public String shown() {
    return new String(text.getBytes(ISO_8859_1), UTF_8).stripTrailing();
  }

  /** The names and numbers in its code, and in its strings. */
  public List<String> names() {
    return namesIn(code);
  }

  public static List<String> namesIn(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).toList();
  }

  /** With other names outside its strings. */
  Line renamed(Map<String, String> names) {
    return new Line(rename(text, names), rename(code, names), rename(key, names));
  }

  private static String rename(String text, Map<String, String> names) {
    return Syntax.TOKEN
        .matcher(text)
        .replaceAll(
            token -> Matcher.quoteReplacement(names.getOrDefault(token.group(), token.group())));
  }
}
