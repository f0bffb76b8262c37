package io.github.pafl.engine.internal.investigation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.Line;
import io.github.pafl.engine.internal.recording.Expectation;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.run.TestCase;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where the value that a test expects is written, if that is not in its assertion. */
public final class ExpectedValues {
  /** A shorter text, such as a small number, may stand anywhere by chance. */
  private static final int TELLING = 6;

  private static final int MAX_FILES = 2_000;

  /**
   * A line that has the value, with how many other words of the failure it and its file's name
   * have.
   */
  private record Match(Location place, long fit) {}

  private ExpectedValues() {}

  /** The expected value or, if it has several lines, the first of them that differs. */
  public static Optional<String> textOf(TestCase test) {
    return textOf(valuesOf(test));
  }

  /** The two values as the test's message has them. */
  public static Expectation valuesOf(TestCase test) {
    return Expectation.in(test.messages().stream().findFirst().orElse(""), Expectation.LONGEST);
  }

  private static Optional<String> textOf(Expectation values) {
    if (values.expected() == null || values.actual() == null) {
      return Optional.empty();
    }
    List<String> expected = values.expected().lines().toList();
    int first = Arrays.mismatch(expected.toArray(), values.actual().lines().toArray());
    return expected.stream()
        .skip(Math.max(0, Math.min(first, expected.size() - 1)))
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .findFirst();
  }

  public static boolean isTelling(String text) {
    return text.length() >= TELLING;
  }

  /** Empty if the test's own statement has the value, or if no one line stands out. */
  public static Optional<Location> placeOf(
      TestCase test, Expectation values, TestSource source, ProjectCode code) {
    String text = textOf(values).orElse("");

    if (text.isEmpty()) {
      return Optional.empty();
    }
    Predicate<String> has =
        Pattern.compile("(?<!\\w)" + Pattern.quote(text) + "(?!\\w)").asPredicate();

    if (test.stack().frames().stream()
        .filter(frame -> frame.sourceName().equals(source.file.name()))
        .map(frame -> source.outline.statementAt(frame.line()))
        .anyMatch(statement -> has.test(statement) || has.test(statement.replace("\\", "")))) {
      return Optional.empty();
    }
    Set<String> words =
        Set.copyOf(
            Line.namesIn(
                String.join(" ", test.result().shortName(), String.join(" ", test.messages()))));
    IntPredicate counts = isTelling(text) ? source::mayServe : source::isOwn;
    Stream<Match> near =
        Stream.concat(
            matchesIn(source.file.path(), has, words)
                .filter(match -> counts.test(match.place.line())),
            source.quotedFiles().stream()
                .flatMap(name -> code.filesNamed(name, false).stream())
                .flatMap(file -> matchesIn(file, has, words)));
    Stream<Path> others = isTelling(text) ? code.testResources().limit(MAX_FILES) : Stream.empty();
    return bestOf(near).or(() -> bestOf(others.flatMap(file -> matchesIn(file, has, words))));
  }

  private static Optional<Location> bestOf(Stream<Match> matches) {
    List<Match> best =
        matches.sorted(Comparator.comparingLong(match -> -match.fit)).limit(2).toList();
    return best.size() == 2 && best.get(0).fit == best.get(1).fit
        ? Optional.empty()
        : best.stream().map(Match::place).findFirst();
  }

  private static Stream<Match> matchesIn(Path file, Predicate<String> has, Set<String> words) {
    List<String> lines =
        file.toFile().length() > FileChange.MAX_TEXT
            ? List.of()
            : new SourceFile("", file, UTF_8, 0).lines();
    Set<String> ofName = Set.copyOf(Line.namesIn(FileChange.stemOf(file)));
    return IntStream.range(0, lines.size())
        .filter(i -> has.test(lines.get(i)))
        .mapToObj(
            i ->
                new Match(
                    Location.of(file, i + 1),
                    Stream.concat(Line.namesIn(lines.get(i)).stream(), ofName.stream())
                        .distinct()
                        .filter(words::contains)
                        .count()));
  }
}
