package io.github.pafl.engine.internal.recording;

import io.github.pafl.engine.internal.method.experiment.Potential;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why a test failed. The texts are cut to a length that a report can hold.
 *
 * @param trace its stack trace
 * @param testSources the files of test code that are on its stack or in its dynamic trace
 * @param findings of all investigations, in the order in which they were made
 */
public record Failure(
    String type,
    String message,
    String trace,
    List<SourceFile> testSources,
    List<Finding> findings) {
  public static final Failure NONE = new Failure("", "", "");

  public Failure {
    type = cut(type, 200);
    message = cut(message, 2_000);
    trace = cut(trace, 100_000);
  }

  public Failure(String type, String message, String trace) {
    this(type, message, trace, List.of(), List.of());
  }

  public Failure withSources(List<SourceFile> sources) {
    return new Failure(type, message, trace, sources, findings);
  }

  public Failure withFindings(List<Finding> all) {
    return new Failure(type, message, trace, testSources, all);
  }

  /** The latest trace, or null unless the test failed again under the tracer. */
  public @Nullable StoredTrace traced() {
    return findings.stream()
        .map(Finding::trace)
        .filter(Objects::nonNull)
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

  /** Whether a cause leaves no line of main code to look for. */
  public boolean isExplained() {
    return causes().stream().anyMatch(Cause::isWhole);
  }

  public List<Cause> allCauses() {
    return findings.stream().map(Finding::cause).filter(Objects::nonNull).toList();
  }

  /** The dependences that findings add to that trace. */
  public List<Potential> dependences() {
    return findings.stream().flatMap(finding -> finding.dependences().stream()).toList();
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
