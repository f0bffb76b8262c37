package io.github.pafl.maven.internal.recording;

/** Why a test failed. The texts are cut to a length that a report can hold. */
public record Failure(String type, String message, String trace) {
  public static final Failure NONE = new Failure("", "", "");

  public Failure {
    type = cut(type, 200);
    message = cut(message, 2_000);
    trace = cut(trace, 100_000);
  }

  /** The text, or its start and three dots if it is longer than the limit. */
  public static String cut(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = limit - 3;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "...";
  }
}
