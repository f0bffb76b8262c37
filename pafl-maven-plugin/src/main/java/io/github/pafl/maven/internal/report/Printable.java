package io.github.pafl.maven.internal.report;

import java.util.regex.Pattern;

/** Spells out the characters in users' text that a terminal or a browser would act on. */
public final class Printable {
  /** Escapes, and the marks that reverse the direction of what follows. */
  private static final String CONTROLS =
      "\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069\\uFEFF";

  private static final Pattern IN_A_LINE = Pattern.compile("[" + CONTROLS + "]");
  private static final Pattern IN_A_PAGE = Pattern.compile("[" + CONTROLS + "&&[^\\n\\r\\t]]");

  private Printable() {}

  /** The text on one line. */
  public static String line(String text) {
    return escape(IN_A_LINE, text.replace('\t', ' '));
  }

  /** The text with its lines and tabs. */
  static String page(String text) {
    return escape(IN_A_PAGE, text);
  }

  private static String escape(Pattern controls, String text) {
    return controls
        .matcher(text)
        .replaceAll(match -> "\\\\u%04x".formatted(match.group().codePointAt(0)));
  }
}
