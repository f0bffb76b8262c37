package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.ranking.Place;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.warning.Warning;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that is said about one build.
 *
 * @param failures the failing tests that the ranking explains
 * @param lines best first
 */
public record Report(
    RankingOptions options,
    TestCounts tests,
    List<TestResult> failures,
    List<TestResult> flaky,
    List<Line> lines,
    List<Warning> warnings) {

  /** This report with one more warning, unless it has one of that kind. */
  public Report with(Warning warning) {
    if (warnings.stream().anyMatch(known -> known.code().equals(warning.code()))) {
      return this;
    }
    List<Warning> all = Stream.concat(warnings.stream(), Stream.of(warning)).toList();
    return new Report(options, tests, failures, flaky, lines, all);
  }

  /** Each test under one heading. */
  public record TestCounts(int passed, int failed, int skipped, int flaky) {}

  /**
   * A ranked line.
   *
   * @param file relative to the directory that Maven was started for
   * @param source all the lines of that file, or none if it is missing
   */
  public record Line(String file, CodeLine code, List<String> source, Suspect suspect) {
    public int number() {
      return code.number();
    }

    public String text() {
      return number() <= source.size() ? source.get(number() - 1) : "";
    }

    /** As a stack trace has it: {@code Fare.java:9}. */
    public String location() {
      return file.substring(file.lastIndexOf('/') + 1) + ":" + number();
    }

    /** "1", or "2-4" for a line of a tie. */
    public String places() {
      Place place = suspect.place();
      return isTied() ? place.first() + "-" + place.rank() : Integer.toString(place.rank());
    }

    public boolean isTied() {
      return suspect.place().first() != suspect.place().rank();
    }
  }
}
