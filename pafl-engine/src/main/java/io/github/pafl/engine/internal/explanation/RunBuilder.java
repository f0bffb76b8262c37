package io.github.pafl.engine.internal.explanation;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.method.debug.RunSteps;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** Puts the steps of one failing run into words. */
final class RunBuilder {
  /** A step that the failure does not depend on may still have skipped what should have run. */
  private static final double OUTSIDE_THE_SLICE = 0.2;

  private final FailingRun run;
  private final DependenceGraph graph;
  private final LoadedTrace trace;
  private final CallTree calls;
  private final StepDescriber words;
  private final Optional<PassingRun> passing;
  private final BitSet slice;
  private final RunSteps steps;
  private final StepValues values;
  private final List<RunSteps.Step> kept = new ArrayList<>();

  /** For each step, its index among those that are kept, or -1. */
  private final int[] indexes;

  RunBuilder(
      FailingRun run,
      LoadedTrace trace,
      CallTree calls,
      StepDescriber words,
      Optional<PassingRun> passing,
      int most) {
    this.passing = passing;
    this.run = run;
    this.trace = trace;
    this.calls = calls;
    this.words = words;
    graph = run.graph();
    values = new StepValues(graph, trace, calls, words);
    slice = run.nodes(Map.of());
    steps = new RunSteps(run, calls, slice, words::isGenerated);
    indexes = new int[steps.all().size()];
    Arrays.fill(indexes, -1);
    BitSet wanted = steps.keep(most);
    passing
        .map(other -> steps.indexOf(other.firstDifference()))
        .filter(step -> step >= 0)
        .ifPresent(wanted::set);
    wanted.stream()
        .forEach(
            step -> {
              indexes[step] = kept.size();
              kept.add(steps.all().get(step));
            });
  }

  /** The test's number is the start of its calls' ids. */
  RunView build(TestResult test, int number, RankedLines lines) {
    IntFunction<String> differences =
        node -> passing.map(other -> other.runs().differenceAt(node)).orElse("");
    RunCalls own = new RunCalls(run, trace, words, steps, kept);
    Map<Integer, Double> weights = new HashMap<>();
    kept.forEach(
        step -> weights.merge(graph.statement(step.first()).block(), weightOf(step), Double::sum));
    Map<Integer, Double> shares = new HashMap<>();
    lines.all().forEach(line -> shares.put(line.block(), line.suspect().share()));
    Map<String, RunView.Source> sources = new HashMap<>();
    List<RunView.Step> views = new ArrayList<>();
    for (int index = 0, skipped = 0; index < indexes.length; index++, skipped++) {
      RunSteps.Step step = steps.all().get(index);
      if (indexes[index] >= 0) {
        SliceView.Step start = words.of(step.first());
        SourceFile file = start.file();
        int block = graph.statement(step.first()).block();
        views.add(
            new RunView.Step(
                own.indexOf(step.call()),
                sources.computeIfAbsent(
                    start.fileName(),
                    label ->
                        new RunView.Source(
                            label, file, file == null ? List.of() : lines.sourceOf(file))),
                start.line(),
                block,
                calls.turnOf(step.first()),
                indexOf(steps.causeOf(step)),
                skipped,
                step.sliced(),
                shares.getOrDefault(block, 0.0) * weightOf(step) / weights.getOrDefault(block, 1.0),
                valuesOf(step, differences)));
        skipped = -1;
      }
    }
    return new RunView(
        test,
        number,
        own.views(
            number,
            this::indexOf,
            new CallEffects(
                run,
                calls,
                slice,
                words,
                own.ends(),
                call -> call.entry >= 0 && trace.site(call.entry).code.method.equals("<clinit>"))),
        views,
        indexes.length - kept.size(),
        calls.first() == run.first() && !trace.isPartial(),
        passing.map(other -> indexOf(other.firstDifference())).orElse(-1));
  }

  private static double weightOf(RunSteps.Step step) {
    return step.sliced() ? 1 : OUTSIDE_THE_SLICE;
  }

  private List<RunView.Value> valuesOf(RunSteps.Step step, IntFunction<String> differences) {
    List<RunView.Value> all = new ArrayList<>();
    for (Map.Entry<String, Integer> value : values.of(step)) {
      int node = value.getValue();
      int origin =
          node < step.first()
              ? node
              : words.roleOf(node) == Site.Role.READ
                  ? steps.originOf(node, step)
                  : DependenceGraph.NONE;
      all.add(
          new RunView.Value(
              value.getKey(),
              indexOf(origin),
              words.shown(trace.fullText(node)),
              words.shown(differences.apply(node))));
    }
    return all;
  }

  private int indexOf(int node) {
    int step = node < 0 ? -1 : steps.indexOf(node);
    return step < 0 ? -1 : indexes[step];
  }
}
