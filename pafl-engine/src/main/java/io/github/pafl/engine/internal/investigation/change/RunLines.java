package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.change.Line;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.run.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of main code that failing tests ran, by their place and by the names on them. */
final class RunLines {
  private final Recording recording;
  private final Map<Location, Integer> indexes = new HashMap<>();
  private final Map<String, List<Integer>> byName = new HashMap<>();
  private final Map<Integer, String> texts = new HashMap<>();
  private final double[] suspicion;

  RunLines(Recording recording) {
    this.recording = recording;
    int[] failing = new int[recording.lines().size()];
    int[] passing = new int[failing.length];
    for (TestResult test : recording.tests()) {
      Coverage coverage = test.coverage();
      if (coverage != null && (test.verdict() == Outcome.FAILED || test.countsAsPassing())) {
        int[] counts = test.countsAsPassing() ? passing : failing;
        coverage.lines().forEach(line -> counts[line]++);
      }
    }
    long failures =
        recording.tests().stream().filter(test -> test.verdict() == Outcome.FAILED).count();
    suspicion = new double[failing.length];
    Map<SourceFile, List<String>> sources = new HashMap<>();
    for (int index = 0; index < failing.length; index++) {
      if (failing[index] > 0) {
        CodeLine line = recording.lines().get(index);
        // Ochiai's formula.
        suspicion[index] =
            failing[index] / Math.sqrt((double) failures * (failing[index] + passing[index]));
        indexes.put(line.location(), index);
        List<String> source = sources.computeIfAbsent(line.file(), SourceFile::lines);
        String text =
            line.number() >= 1 && line.number() <= source.size()
                ? source.get(line.number() - 1)
                : "";
        texts.put(index, text);
        for (String name : Set.copyOf(Line.namesIn(text))) {
          byName.computeIfAbsent(plain(name), key -> new ArrayList<>()).add(index);
        }
      }
    }
  }

  /** Those between two lines of a file, both included. */
  List<Integer> within(Path file, int first, int last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(line -> indexes.get(Location.of(file, line)))
        .filter(Objects::nonNull)
        .toList();
  }

  /** Those that have the name, or an accessor of it. */
  List<Integer> naming(String name) {
    return byName.getOrDefault(plain(name), List.of());
  }

  /** Those that have the text in a string. */
  List<Integer> quoting(String text) {
    Pattern quoted = Pattern.compile("[\"/{]" + Pattern.quote(text) + "[\".:}]");
    return Line.namesIn(text).stream()
        .limit(1)
        .flatMap(name -> naming(name).stream())
        .filter(line -> quoted.matcher(texts.getOrDefault(line, "")).find())
        .toList();
  }

  /** That of the most suspect of the lines that the test ran, or 0 if it ran none. */
  double suspicionOf(List<Integer> lines, TestCase test) {
    Coverage coverage = test.result().coverage();
    return coverage == null
        ? 0
        : lines.stream()
            .filter(coverage.lines()::contains)
            .mapToDouble(line -> suspicion[line])
            .max()
            .orElse(0);
  }

  Location placeOf(int line) {
    return recording.lines().get(line).location();
  }

  private static String plain(String name) {
    return name.replaceFirst("^(get|set|is)(?=[A-Z])", "").toLowerCase(Locale.ROOT);
  }
}
