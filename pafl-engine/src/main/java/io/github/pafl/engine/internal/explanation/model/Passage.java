package io.github.pafl.engine.internal.explanation.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring suspects of one method, which are shown as one excerpt.
 *
 * @param lines the likeliest first
 */
public record Passage(List<RankedLine> lines) {
  /** Lines this close to each other are neighbours. */
  private static final int NEAR = 5;

  /** Joins suspects, given best first, and keeps that order. */
  static List<Passage> of(List<RankedLine> suspects) {
    List<Passage> passages = new ArrayList<>();
    for (RankedLine line : suspects) {
      List<Passage> near = passages.stream().filter(passage -> passage.adjoins(line)).toList();
      List<RankedLine> joined =
          Stream.concat(near.stream().flatMap(passage -> passage.lines.stream()), Stream.of(line))
              .sorted(Comparator.comparingInt(RankedLine::rank))
              .toList();
      int at = near.isEmpty() ? passages.size() : passages.indexOf(near.get(0));
      passages.removeAll(near);
      passages.add(at, new Passage(joined));
    }
    return passages;
  }

  public RankedLine best() {
    return lines.get(0);
  }

  /** The numbers of its source lines, with some around them. */
  public List<Integer> numbers(int context) {
    IntSummaryStatistics own = lines.stream().mapToInt(RankedLine::number).summaryStatistics();
    return IntStream.rangeClosed(
            Math.max(1, own.getMin() - context),
            Math.min(best().source().size(), own.getMax() + context))
        .boxed()
        .toList();
  }

  /** One of those lines, less the indentation that they share. */
  public String textOf(int number, int context) {
    int indent =
        numbers(context).stream()
            .map(each -> best().source().get(each - 1))
            .filter(text -> !text.isBlank())
            .mapToInt(text -> text.length() - text.stripLeading().length())
            .min()
            .orElse(0);
    String text = best().source().get(number - 1);
    return text.substring(Math.min(indent, text.length())).stripTrailing();
  }

  public @Nullable RankedLine at(int number) {
    return lines.stream().filter(line -> line.number() == number).findFirst().orElse(null);
  }

  private boolean adjoins(RankedLine other) {
    return other.file().equals(best().file())
        && other.qualifiedName().equals(best().qualifiedName())
        && lines.stream().anyMatch(line -> Math.abs(line.number() - other.number()) <= NEAR);
  }
}
