package io.github.pafl.maven.internal.recording;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a test failed. The texts are cut to a length that a report can hold.
 *
 * @param trace its stack trace
 * @param testSources the files of test code that are on its stack or in its dynamic trace
 * @param traced null unless it failed again under the tracer
 */
public record Failure(
    String type,
    String message,
    String trace,
    List<SourceFile> testSources,
    @Nullable StoredTrace traced) {
  public static final Failure NONE = new Failure("", "", "");

  public Failure {
    type = cut(type, 200);
    message = cut(message, 2_000);
    trace = cut(trace, 100_000);
  }

  public Failure(String type, String message, String trace) {
    this(type, message, trace, List.of(), null);
  }

  public Failure with(List<SourceFile> sources, @Nullable StoredTrace stored) {
    return new Failure(type, message, trace, sources, stored);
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
