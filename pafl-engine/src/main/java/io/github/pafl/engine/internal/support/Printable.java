package io.github.pafl.engine.internal.support;

/** Spells out the characters in users' text that a terminal or a browser would act on. */
public final class Printable {
  private Printable() {}

  /** The text on one line. */
  public static String line(String text) {
    return escape(text.replace('\t', ' '), "");
  }

  /** The text with its lines and tabs. */
  public static String page(String text) {
    return escape(text, "\n\r\t");
  }

  private static String escape(String text, String kept) {
    StringBuilder escaped = new StringBuilder();
    int copied = 0;
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char c = characters[i];
      if ((c < ' ' || c > '~') && isActedOn(c) && kept.indexOf(c) < 0) {
        escaped.append(text, copied, i).append("\\u%04x".formatted((int) c));
        copied = i + 1;
      }
    }
    return copied == 0 ? text : escaped.append(text, copied, text.length()).toString();
  }

  /** Controls, separators of lines, and the marks that reverse the direction of what follows. */
  private static boolean isActedOn(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069)
        || c == 0xFEFF;
  }
}
