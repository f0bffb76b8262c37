package io.github.pafl.maven.internal.inspect;

import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers about a line, a method or a step of one run. */
final class RunReplies {
  private static final int TURNS = 4;
  private static final int NEIGHBOURS = 12;
  private static final int FRAMES = 12;

  /** The tree leaves out a method if the likeliest is so many times as likely to hold the fault. */
  private static final int FAR_LESS_LIKELY = 20;

  private final RunText text;
  private final RunView run;
  private final Reply reply;

  RunReplies(RunText text, Reply reply) {
    this.text = text;
    this.reply = reply;
    run = text.run();
  }

  /** Takes the turns of one line. */
  void line(List<List<Integer>> turns) {
    reply.add(
        "In "
            + run.test().shortName()
            + " it ran "
            + Warnings.count(turns.size(), "time")
            + ". "
            + text.gaps());
    List<Integer> shown =
        RunText.mostTelling(turns.size(), index -> text.isSliced(turns.get(index)), TURNS);
    // The fewer turns there are, the more of each one's values fit.
    int most = 2 + 2 * TURNS / shown.size();
    for (int index : shown) {
      List<Integer> turn = turns.get(index);
      int first = turn.get(0);
      reply.add(
          "["
              + text.idOf(first)
              + "] Time "
              + (index + 1)
              + ", in "
              + Failure.cut(text.callOf(first).text(), 100)
              + (text.isSliced(turn) ? ". The failure depends on it." : "."));
      List<RunView.Value> values = text.valuesOf(turn);
      values.stream()
          .skip(Math.max(0, values.size() - most))
          .forEach(value -> reply.add("    " + text.describe(value)));
      reply.leftOut(values.size() - most, "earlier value");
    }
    reply.leftOut(turns.size() - shown.size(), "other time");
    List<Integer> likeliest = text.likeliestOf(turns);
    int step = likeliest.get(0);
    reply.add(text.reasonFor(step));
    neighbours(step);
    suggestOrigins(likeliest);
    reply.suggest(text.idOf(step));
    reply.suggest(text.methodOf(step));
  }

  /** Takes the indexes of a method's calls. */
  void calls(List<Integer> calls) {
    reply.add(
        text.methodOf(text.endOf(calls.get(0)))
            + " has "
            + Warnings.count(calls.size(), "call")
            + " in "
            + run.test().shortName()
            + ". A star marks those that the failure depends on. What a call changed is shown only if later code read it. "
            + text.gaps());
    Set<Integer> sliced =
        text.steps(RunView.Step::sliced)
            .mapToObj(step -> text.step(step).call())
            .collect(Collectors.toSet());
    IntPredicate matters = index -> sliced.contains(calls.get(index));
    List<Integer> shown = RunText.mostTelling(calls.size(), matters, Reply.ROWS / 2);
    shown.forEach(
        index ->
            reply.add(
                (matters.test(index) ? "* " : "  ")
                    + (index + 1)
                    + ". "
                    + text.describeCall(calls.get(index), Reply.WIDTH, true)));
    reply.leftOut(calls.size() - shown.size(), "call");
    reply.suggest(
        text.idOf(text.endOf(calls.get(RunText.mostTelling(calls.size(), matters, 1).get(0)))));
  }

  void step(int step) {
    List<Integer> turn = text.turnOf(step);
    reply.add(text.nameOf(step) + "  " + text.sourceOf(step));
    reply.add(
        "This is turn "
            + text.step(step).turn()
            + " of that line in its call, in "
            + run.test().shortName()
            + "."
            + (text.isSliced(turn) ? " The failure depends on it." : ""));
    List<String> values = new ArrayList<>();
    for (RunView.Value value : text.valuesOf(turn)) {
      values.add("    " + text.describe(value));
      if (!value.full().isEmpty()) {
        values.add("      In full: " + value.full());
      }
    }
    values.stream().limit(Reply.ROWS / 2).forEach(reply::add);
    reply.leftOut(values.size() - Reply.ROWS / 2, "value");
    reply.add(text.reasonFor(step)).add("Its stack:");
    int depth = 0;
    for (int call = text.step(step).call(), at = step; call >= 0; depth++) {
      RunView.Call frame = run.calls().get(call);
      if (depth < FRAMES) {
        reply.add(
            "  "
                + (at < 0 ? frame.method() : text.nameOf(at))
                + " in "
                + Failure.cut(frame.sentence(), Reply.WIDTH));
      }
      at = frame.site();
      call = frame.parent();
    }
    reply.leftOut(depth - FRAMES, "outer call");
    neighbours(step);
    suggestOrigins(turn);
    if (text.callOf(step).site() >= 0) {
      reply.suggest(text.idOf(text.callOf(step).site()));
    }
    reply.suggest(text.placeOf(step));
  }

  /**
   * The step at which the run failed, and the calls that hold the likeliest steps and the failure,
   * with those that they ran in.
   *
   * @param most how many rows it may have
   */
  void tree(int most) {
    int failure = text.failure();
    reply.add("  It failed at " + text.rowOf(text.turnOf(failure)));
    double[] weights = new double[run.calls().size()];
    run.steps().forEach(step -> weights[step.call()] += step.prior());
    Map<String, Double> methods =
        run.steps().stream()
            .collect(
                Collectors.groupingBy(
                    step -> run.calls().get(step.call()).qualified(),
                    Collectors.summingDouble(RunView.Step::prior)));
    double least = Collections.max(methods.values()) / FAR_LESS_LIKELY;
    int failing = text.step(failure).call();
    weights[failing] += 1;
    NavigableSet<Integer> shown = new TreeSet<>();
    Set<Integer> kinds = new HashSet<>();
    for (int call :
        IntStream.range(0, weights.length)
            .boxed()
            .filter(
                each ->
                    each == failing
                        || (weights[each] > 0
                            && methods.getOrDefault(run.calls().get(each).qualified(), 0.0)
                                >= least))
            .sorted(
                Comparator.comparingDouble((Integer each) -> weights[each])
                    .thenComparing(each -> each)
                    .reversed())
            .toList()) {
      List<Integer> added = stackOf(call).stream().filter(each -> !shown.contains(each)).toList();
      if (kinds.add(run.calls().get(call).span().kind())
          && (shown.isEmpty() || shown.size() + added.size() <= most)) {
        added.stream().limit(most).forEach(shown::add);
      }
    }
    for (int call : shown) {
      int depth = (int) stackOf(call).stream().filter(shown::contains).count();
      reply.add("  ".repeat(depth) + text.describeCall(call, Reply.WIDTH / 3, false));
    }
    reply.leftOut(run.calls().size() - shown.size(), "call");
  }

  private List<Integer> stackOf(int innermost) {
    return Stream.iterate(innermost, call -> call >= 0, call -> run.calls().get(call).parent())
        .toList();
  }

  /** What the same call did just before and after. */
  private void neighbours(int step) {
    List<List<Integer>> turns = text.turnsOf(each -> each.call() == text.step(step).call());
    int at = turns.indexOf(text.turnOf(step));
    int most = Math.min(NEIGHBOURS, reply.room() - 2);
    int end = Math.min(turns.size(), Math.max(most, at + 1 + most / 3));
    int start = Math.max(0, end - most);
    if (turns.size() > 1 && most > 1) {
      reply.add("The call around [" + text.idOf(step) + "]:");
      for (List<Integer> turn : turns.subList(start, end)) {
        reply.add("  " + text.rowOf(turn));
      }
      reply.leftOut(turns.size() - end + start, "other step");
    }
  }

  private void suggestOrigins(List<Integer> turn) {
    text.valuesOf(turn).stream()
        .map(RunView.Value::origin)
        .filter(origin -> origin >= 0 && text.step(origin).sliced())
        .sorted(Comparator.reverseOrder())
        .distinct()
        .limit(2)
        .forEach(origin -> reply.suggest(text.idOf(origin)));
  }
}
