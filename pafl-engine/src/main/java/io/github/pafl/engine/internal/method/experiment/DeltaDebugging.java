package io.github.pafl.engine.internal.method.experiment;

import io.github.pafl.agent.internal.journal.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Narrows a failing input until it is one step from a passing one (Zeller and Hildebrandt, 2002).
 */
public final class DeltaDebugging {
  private static final int MAX_SUBSTITUTIONS = 64;
  private static final int MAX_PARTS = 32;

  /** Two inputs, each as the indexes of the original's elements or as one number. */
  public record Difference(List<Long> failing, List<Long> passing) {}

  private final Function<List<Long>, Outcome> test;
  private final Map<List<Long>, Outcome> known = new HashMap<>();
  private boolean outOfTime;

  /** Any outcome but FAILED, PASSED and NOT_RUN leaves an input unresolved. */
  public DeltaDebugging(Function<List<Long>, Outcome> test) {
    this.test = test;
  }

  /** Nothing if no part of the sequence passes, or no neighbour of the smallest failing one. */
  public Optional<Difference> ofSequence(int length) {
    List<Long> failing = LongStream.range(0, length).boxed().toList();
    if (run(failing) != Outcome.FAILED) {
      return Optional.empty();
    } else if (run(List.of()) == Outcome.FAILED) {
      return passingPart(failing).flatMap(part -> beside(part, length));
    }
    for (int parts = 2; failing.size() > 1 && !outOfTime; ) {
      Optional<List<Long>> subset = firstFailing(failing, parts, true);
      Optional<List<Long>> smaller =
          subset.isPresent() ? subset : firstFailing(failing, parts, false);
      if (smaller.isPresent()) {
        failing = smaller.get();
        parts = subset.isPresent() ? 2 : Math.max(2, parts - 1);
      } else if (parts >= failing.size()) {
        break;
      } else {
        parts = Math.min(failing.size(), parts * 2);
      }
    }
    List<Long> minimal = failing;
    return neighbours(minimal, length)
        .filter(input -> run(input) == Outcome.PASSED)
        .findFirst()
        .map(passing -> new Difference(minimal, passing));
  }

  /** Bisects between the number and a plain one that passes. */
  public Optional<Difference> ofNumber(long number) {
    OptionalLong start =
        LongStream.of(0, 1)
            .filter(other -> other != number && run(List.of(other)) == Outcome.PASSED)
            .findFirst();
    if (start.isEmpty()) {
      return Optional.empty();
    }
    long passing = start.getAsLong();
    long failing = number;
    while (true) {
      long middle = (passing >> 1) + (failing >> 1) + (passing & failing & 1);
      Outcome result =
          middle == passing || middle == failing ? Outcome.OTHER_CHECK : run(List.of(middle));
      if (result == Outcome.FAILED) {
        failing = middle;
      } else if (result == Outcome.PASSED) {
        passing = middle;
      } else {
        return Optional.of(new Difference(List.of(failing), List.of(passing)));
      }
    }
  }

  private Optional<List<Long>> passingPart(List<Long> input) {
    for (int parts = 2; parts <= MAX_PARTS && parts / 2 < input.size(); parts *= 2) {
      for (long part = 0; part < parts; part++) {
        List<Long> candidate =
            input.subList(startOf(part, parts, input), startOf(part + 1, parts, input));
        if (run(candidate) == Outcome.PASSED) {
          return Optional.of(candidate);
        }
      }
    }
    return Optional.empty();
  }

  /** Parsers often fail on nothing too. A passing part then stays, and the rest is narrowed. */
  private Optional<Difference> beside(List<Long> part, int length) {
    UnaryOperator<List<Long>> whole =
        rest ->
            Stream.concat(
                    part.stream(), rest.stream().map(i -> i < part.get(0) ? i : i + part.size()))
                .sorted()
                .toList();
    return new DeltaDebugging(rest -> run(whole.apply(rest)))
        .ofSequence(length - part.size())
        .map(found -> new Difference(whole.apply(found.failing), whole.apply(found.passing)));
  }

  /** One part alone, or all but one, that still fails. */
  private Optional<List<Long>> firstFailing(List<Long> input, int parts, boolean alone) {
    for (long part = 0; part < parts && !outOfTime; part++) {
      int from = startOf(part, parts, input);
      int to = startOf(part + 1, parts, input);
      List<Long> candidate =
          alone ? List.copyOf(input.subList(from, to)) : replace(input, from, to, List.of());
      if (candidate.size() < input.size() && run(candidate) == Outcome.FAILED) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  /** With one element less, and then with one replaced by another of the original's. */
  private static Stream<List<Long>> neighbours(List<Long> input, int length) {
    return Stream.concat(
        IntStream.range(0, input.size()).mapToObj(at -> replace(input, at, at + 1, List.of())),
        LongStream.range(0, Math.min(MAX_SUBSTITUTIONS, (long) length * input.size()))
            .mapToObj(
                i ->
                    replace(
                        input,
                        (int) (i % input.size()),
                        (int) (i % input.size()) + 1,
                        List.of(i / input.size()))));
  }

  private static int startOf(long part, int parts, List<Long> input) {
    return (int) (part * input.size() / parts);
  }

  private static List<Long> replace(List<Long> input, int from, int to, List<Long> by) {
    return Stream.of(input.subList(0, from), by, input.subList(to, input.size()))
        .flatMap(List::stream)
        .toList();
  }

  private Outcome run(List<Long> input) {
    Outcome result = outOfTime ? Outcome.NOT_RUN : known.computeIfAbsent(input, test);
    outOfTime = result == Outcome.NOT_RUN;
    return result;
  }
}
