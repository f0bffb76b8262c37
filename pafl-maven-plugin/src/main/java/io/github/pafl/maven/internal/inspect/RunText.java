package io.github.pafl.maven.internal.inspect;

import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.explanation.model.ShownSources;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps and the calls of one run as rows of text. */
record RunText(RunView run, ShownSources sources) {
  private static final int MAX_VALUE = 110;

  RunView.Step step(int index) {
    return run.steps().get(index);
  }

  RunView.Call callOf(int step) {
    return run.calls().get(step(step).call());
  }

  IntStream steps(Predicate<RunView.Step> wanted) {
    return IntStream.range(0, run.steps().size()).filter(index -> wanted.test(step(index)));
  }

  String idOf(int step) {
    return "s" + run.number() + "." + step;
  }

  String placeOf(int step) {
    return step(step).source().label() + ":" + step(step).line();
  }

  String sourceOf(int step) {
    SourceFile file = step(step).source().file();
    return file == null ? "" : Failure.cut(sources.lineOf(file, step(step).line()), MAX_VALUE);
  }

  /**
   * Steps by their turns, in the order of the run. A line that makes a call has several steps in
   * one turn.
   */
  List<List<Integer>> turnsOf(Predicate<RunView.Step> wanted) {
    return List.copyOf(
        steps(wanted)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    index -> List.of(step(index).call(), step(index).line(), step(index).turn()),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values());
  }

  /** All the steps of a step's turn. */
  List<Integer> turnOf(int index) {
    RunView.Step own = step(index);
    return steps(
            step ->
                step.call() == own.call() && step.line() == own.line() && step.turn() == own.turn())
        .boxed()
        .toList();
  }

  /** The last of those that the failure depends on, or else the last of all. */
  List<Integer> likeliestOf(List<List<Integer>> turns) {
    return turns.get(mostTelling(turns.size(), index -> isSliced(turns.get(index)), 1).get(0));
  }

  boolean isSliced(List<Integer> turn) {
    return turn.stream().anyMatch(index -> step(index).sliced());
  }

  /**
   * So many indexes in their order: the last that the failure depends on, and then the last of the
   * others.
   */
  static List<Integer> mostTelling(int size, IntPredicate sliced, int most) {
    return IntStream.range(0, size)
        .boxed()
        .sorted(
            Comparator.comparing((Integer index) -> sliced.test(index))
                .thenComparing(index -> index)
                .reversed())
        .limit(most)
        .sorted()
        .toList();
  }

  /** Each once. */
  List<RunView.Value> valuesOf(List<Integer> turn) {
    Set<String> texts = new HashSet<>();
    return turn.stream()
        .flatMap(index -> step(index).values().stream())
        .filter(value -> texts.add(value.text()))
        .toList();
  }

  /** What a line did in the end matters most, so that is what stays if they do not fit one row. */
  String briefValuesOf(List<Integer> turn) {
    List<String> texts =
        new ArrayList<>(
            valuesOf(turn).stream()
                .map(value -> Failure.cut(value.text(), MAX_VALUE) + passingOf(value))
                .toList());
    int all = texts.size();
    while (texts.size() > 1 && String.join("; ", texts).length() > MAX_VALUE) {
      texts.remove(0);
    }
    return all == 0
        ? "it ran, with no value to show"
        : (texts.size() < all ? "...; " : "") + String.join("; ", texts);
  }

  /** With where it was made, unless that is here. */
  String describe(RunView.Value value) {
    return value.text()
        + passingOf(value)
        + (value.origin() < 0 ? "" : ", from " + nameOf(value.origin()));
  }

  String nameOf(int step) {
    return placeOf(step) + " [" + idOf(step) + "]";
  }

  /** A step's line with its source and its values, in one row. */
  String rowOf(List<Integer> turn) {
    return nameOf(turn.get(0)) + "  " + sourceOf(turn.get(0)) + "  => " + briefValuesOf(turn);
  }

  /**
   * The branch, the call or the exception because of which a step ran, or "" if that is not known.
   */
  String reasonFor(int step) {
    int cause = step(step).cause();
    if (cause < 0) {
      return "";
    }
    return "It ran because of " + rowOf(List.of(cause));
  }

  /** The step at which a call ended, whose values have its result. */
  int endOf(int call) {
    int end = run.calls().get(call).span().last();
    for (int step = end; step >= run.calls().get(call).span().first(); step--) {
      if (step(step).call() == call) {
        return step;
      }
    }
    return end;
  }

  /**
   * The last step at the innermost frame of the failure's stack trace that the run has, or else the
   * last that the failure depends on.
   */
  int failure() {
    Map<Integer, List<Integer>> byLine =
        steps(any -> true).boxed().collect(Collectors.groupingBy(index -> step(index).line()));
    return run.test().failure().stack().causes().stream()
        .limit(1)
        .flatMap(cause -> cause.frames().stream())
        .flatMap(
            frame ->
                byLine.getOrDefault(frame.line(), List.of()).stream()
                    .filter(
                        index ->
                            ("/" + step(index).source().label()).endsWith("/" + frame.fileName()))
                    .max(Comparator.naturalOrder())
                    .stream())
        .findFirst()
        .orElseGet(() -> steps(RunView.Step::sliced).max().orElse(run.steps().size() - 1));
  }

  /**
   * The name of a step's method, with its package only if another method of the run needs that to
   * be told from it.
   */
  String methodOf(int step) {
    RunView.Call own = callOf(step);
    return run.calls().stream()
            .anyMatch(
                call ->
                    call.method().equals(own.method()) && !call.qualified().equals(own.qualified()))
        ? own.qualified()
        : own.method();
  }

  List<Integer> callsOf(String qualified) {
    return IntStream.range(0, run.calls().size())
        .filter(call -> run.calls().get(call).qualified().equals(qualified))
        .boxed()
        .toList();
  }

  /**
   * Its arguments, its result and its effects each have so many characters, so that none crowds the
   * others out.
   *
   * @param allEffects false shows those only of a call that has no result
   */
  String describeCall(int index, int width, boolean allEffects) {
    RunView.Call call = run.calls().get(index);
    String effects =
        call.effects().isEmpty() || !(allEffects || call.result().isEmpty())
            ? ""
            : (call.result().isEmpty() ? "" : "and ")
                + "did this: "
                + String.join("; ", call.effects());
    return Stream.of(call.text(), call.result(), effects)
        .filter(part -> !part.isEmpty())
        .map(part -> Failure.cut(part, width))
        .collect(Collectors.joining(" ", "", " [" + idOf(endOf(index)) + "]"));
  }

  /** Says that the run is not whole, or is "". */
  String gaps() {
    return run.whole() && run.leftOut() == 0
        ? ""
        : "This run is long. Only "
            + run.steps().size()
            + " of its steps are kept, above all the latest that the failure depends on.";
  }

  private static String passingOf(RunView.Value value) {
    return value.passing().isEmpty() ? "" : " (when it passed: " + value.passing() + ")";
  }
}
