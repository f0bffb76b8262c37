package io.github.pafl.agent.internal.journal;

/** Writes values as Java's source would, at a bounded length. */
public final class Literals {
  /** The most characters of a value that are kept. */
  public static final int MAX_LENGTH = 60;

  private Literals() {}

  public static String of(char letter) {
    return "'" + (letter == '\'' ? "\\'" : escape(letter)) + "'";
  }

  /** Takes only the JDK's own sequences, since it calls their methods. */
  public static String of(CharSequence text) {
    return of(text, MAX_LENGTH);
  }

  public static String of(CharSequence text, int limit) {
    StringBuilder literal = new StringBuilder("\"");
    int next = 0;
    for (; next < text.length() && literal.length() <= limit; next++) {
      char letter = text.charAt(next);
      literal.append(letter == '"' ? "\\\"" : escape(letter));
    }
    return literal.append(next < text.length() ? "\"..." : "\"").toString();
  }

  public static String cut(String text) {
    return cut(text, MAX_LENGTH);
  }

  public static String cut(String text, int limit) {
    return text.length() <= limit ? text : text.substring(0, limit) + "...";
  }

  private static String escape(char letter) {
    int simple = "\\\n\r\t".indexOf(letter);
    if (simple >= 0) {
      return "\\" + "\\nrt".charAt(simple);
    }
    return Character.isISOControl(letter) || Character.isSurrogate(letter)
        ? "\\u" + Integer.toHexString(0x10000 | letter).substring(1)
        : String.valueOf(letter);
  }
}
