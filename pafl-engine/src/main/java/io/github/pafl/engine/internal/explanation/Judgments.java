package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the ranked lines that the settings {@code correct} and {@code faulty} name. */
final class Judgments {
  private static final int CANDIDATES = 5;

  final IndexSet correct;
  final IndexSet faulty;
  private final Map<String, List<RankedLine>> files;
  private final List<String> problems = new ArrayList<>();

  Judgments(DebugSettings settings, List<RankedLine> lines) {
    files =
        lines.stream()
            .collect(
                Collectors.groupingBy(RankedLine::file, LinkedHashMap::new, Collectors.toList()));
    IndexSet right = find("pafl.correct", settings.correct());
    IndexSet wrong = find("pafl.faulty", settings.faulty());
    lines.stream()
        .filter(line -> right.contains(line.block()) && wrong.contains(line.block()))
        .limit(CANDIDATES)
        .forEach(
            line ->
                problems.add(
                    line.location()
                        + " is in both pafl.correct and pafl.faulty. Take it out of one."));
    correct = right.without(wrong);
    faulty = wrong.without(right);
  }

  Optional<Warning> warning() {
    return problems.isEmpty()
        ? Optional.empty()
        : Optional.of(Warnings.unmatchedJudgments(problems));
  }

  private IndexSet find(String setting, List<NamedLines> places) {
    return IndexSet.of(
        places.stream()
            .flatMap(place -> find(setting, place).stream())
            .mapToInt(RankedLine::block)
            .toArray());
  }

  private List<RankedLine> find(String setting, NamedLines place) {
    List<List<RankedLine>> named =
        place.filesAmong(
            files.values(),
            lines -> lines.get(0).file(),
            lines -> lines.get(0).code().file().path());
    String start = setting + " has " + place;
    if (named.isEmpty()) {
      problems.add(
          start
              + ", but no such file has a ranked line. The candidates are "
              + some(files.keySet().stream())
              + ".");
      return List.of();
    } else if (named.size() > 1) {
      problems.add(
          start
              + ", which matches more than one file. Name one of "
              + some(
                  named.stream()
                      .map(
                          file ->
                              new NamedLines(file.get(0).file(), place.first(), place.last())
                                  .toString()))
              + ".");
      return List.of();
    }
    List<RankedLine> found =
        named.get(0).stream()
            .filter(line -> line.number() >= place.first() && line.number() <= place.last())
            .toList();
    if (found.isEmpty()) {
      problems.add(
          start
              + ", which is no ranked line. The nearest candidates are "
              + some(
                  named.get(0).stream()
                      .sorted(
                          Comparator.comparingInt(line -> Math.abs(line.number() - place.first())))
                      .limit(CANDIDATES)
                      .map(RankedLine::location))
              + ".");
    }
    return found;
  }

  private static String some(Stream<String> candidates) {
    return candidates.limit(2 * CANDIDATES).collect(Collectors.joining(", "));
  }
}
