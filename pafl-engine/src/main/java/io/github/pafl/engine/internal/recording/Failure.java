package io.github.pafl.engine.internal.recording;

import io.github.pafl.engine.internal.method.experiment.Potential;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Why a test failed. The texts are cut to a length that a report can hold.
 *
 * @param trace its stack trace
 * @param causeMessages those of the exceptions that caused this one, the outermost first
 * @param difference found before the message was cut
 * @param testSources the files of test code that are on its stack or in its dynamic trace
 * @param findings of all investigations, in the order in which they were made
 * @param arguments those of the invocation, even a passing one of a method that failed, or "" if
 *     its name has them or it has none
 */
public record Failure(
    String type,
    String message,
    String trace,
    List<String> causeMessages,
    @Nullable Difference difference,
    List<SourceFile> testSources,
    List<Finding> findings,
    String arguments) {
  public static final Failure NONE = new Failure("", "", "");

  public Failure {
    if (difference == null && message.length() > Difference.LONG) {
      difference = Difference.in(message);
    }
    type = cut(type, 200);
    message = cut(message, 2_000);
    causeMessages =
        causeMessages.isEmpty()
            ? List.of()
            : causeMessages.stream().map(text -> cut(text, 2_000)).toList();
    trace = cut(trace, 100_000);
  }

  public Failure(String type, String message, String trace) {
    this(type, message, trace, List.of(), null, List.of(), List.of(), "");
  }

  /** With a stack trace that has no messages, and those of its causes beside it. */
  public Failure withTrace(String frames, List<String> ofCauses) {
    return new Failure(
        type, message, frames, ofCauses, difference, testSources, findings, arguments);
  }

  /** The message or else the type, short enough for a list, with the actual value still in it. */
  public String brief() {
    if (difference != null) {
      return "expected: <" + difference.expected() + "> but was: <" + difference.actual() + ">";
    }
    String text = message.isBlank() ? type : message.strip().replaceAll("\\s+", " ");
    int[] letters = text.codePoints().toArray();
    return letters.length <= 200
        ? text
        : new String(letters, 0, 100) + " ... " + new String(letters, letters.length - 95, 95);
  }

  /** For each exception of the chain, the outermost first, its type and its message. */
  public List<String> exceptions() {
    List<StackTrace.Cause> chain = stack().causes();
    return IntStream.range(0, chain.size())
        .mapToObj(
            i -> {
              String text =
                  i == 0
                      ? message
                      : i <= causeMessages.size()
                          ? causeMessages.get(i - 1)
                          : chain.get(i).message();
              return chain.get(i).type() + (text.isBlank() ? "" : ": " + text);
            })
        .toList();
  }

  public StackTrace stack() {
    return StackTrace.parse(trace);
  }

  public Failure withSources(List<SourceFile> sources) {
    return new Failure(
        type, message, trace, causeMessages, difference, sources, findings, arguments);
  }

  public Failure withFindings(List<Finding> all) {
    return new Failure(
        type, message, trace, causeMessages, difference, testSources, all, arguments);
  }

  public Failure withArguments(String text) {
    return new Failure(
        type, message, trace, causeMessages, difference, testSources, findings, text);
  }

  /** The latest trace, or null unless the test failed again under the tracer. */
  public @Nullable StoredTrace traced() {
    return Finding.among(findings, Finding.Traced.class)
        .map(Finding.Traced::trace)
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  /**
   * Those that still stand. What an experiment showed goes before a guess, and the latest before
   * others.
   */
  public List<Cause> causes() {
    List<Cause> all = allCauses();
    return all.stream()
        .filter(cause -> cause.checked() && cause.isWhole())
        .reduce((earlier, later) -> later)
        .map(List::of)
        .orElse(all);
  }

  /** The findings of one type, in their order. */
  public <T extends Finding> List<T> found(Class<T> type) {
    return Finding.among(findings, type).toList();
  }

  /** Whether a cause leaves no line of main code to look for. */
  public boolean isExplained() {
    return causes().stream().anyMatch(Cause::isWhole);
  }

  public List<Cause> allCauses() {
    return Finding.among(findings, Finding.Explanation.class)
        .map(Finding.Explanation::cause)
        .toList();
  }

  /** The dependences that findings add to that trace. */
  public List<Potential> dependences() {
    return Finding.among(findings, Finding.Dependences.class)
        .flatMap(finding -> finding.potential().stream())
        .toList();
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
