package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.slice.Chains;
import io.github.pafl.engine.internal.slice.FailingRun;
import io.github.pafl.engine.internal.slice.Slice;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.report.RankedLine;
import io.github.pafl.maven.internal.report.SliceView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts slices into words: for each failure and each top suspect, the chain of the wrong value. */
final class Stories {
  private static final int SUSPECTS = 10;
  private static final int FIRST_STEPS = 5;
  private static final int LAST_STEPS = 7;

  /** Each value that the reader may mark costs a pass over its run. This bounds their nodes. */
  private static final int MARKING_WORK = 3_000_000;

  private final Slices slices;
  private final RankedLines lines;
  private final IdentityHashMap<TestResult, List<RankedLine>> told = new IdentityHashMap<>();
  private long work;

  Stories(Slices slices, RankedLines lines) {
    this.slices = slices;
    this.lines = lines;
    for (RankedLine suspect : lines.all().subList(0, Math.min(SUSPECTS, lines.all().size()))) {
      ToIntFunction<TestResult> distance = test -> slices.distanceOf(test, suspect.block());
      slices.tests().stream()
          .filter(test -> distance.applyAsInt(test) < Integer.MAX_VALUE)
          .min(Comparator.comparingInt(distance))
          .ifPresent(test -> told.computeIfAbsent(test, t -> new ArrayList<>()).add(suspect));
    }
  }

  SliceView tell(TestResult test, LoadedTrace trace, Steps steps) {
    Slice slice = slices.of(test);
    List<RankedLine> all = lines.among(slice.lines().keySet().stream().mapToInt(Integer::intValue));
    List<RankedLine> pruned =
        slices.widestOf(test).pruned().stream()
            .flatMap(line -> lines.among(IntStream.of(line.block())).stream())
            .toList();
    FailingRun run = trace.run(Slices.storedOf(test).index());
    Chains chains = run.chains(slices.potentialOf(test));
    Map<Integer, List<Integer>> cleared = new HashMap<>();
    Map<Integer, SliceView.Story> stories = new HashMap<>();
    for (RankedLine suspect : told.getOrDefault(test, List.of())) {
      stories.put(
          suspect.block(),
          story(
              test,
              chains.to(suspect.block()),
              node ->
                  steps
                      .of(node)
                      .clearing(
                          cleared.computeIfAbsent(node, right -> clearedBy(right, test, run)))));
    }
    return new SliceView(
        test,
        slice.criterion(),
        slice.partial(),
        slices.widestOf(test).reachesMain(),
        all,
        pruned,
        story(test, all.isEmpty() ? chains.toOrigin() : chains.to(all.get(0).block()), steps::of),
        stories,
        slices.experimentsOn(test).map(found -> found.view(lines)).orElse(null));
  }

  private static SliceView.Story story(
      TestResult test, List<Integer> chain, IntFunction<SliceView.Step> step) {
    int omitted = Math.max(0, chain.size() - FIRST_STEPS - LAST_STEPS);
    List<SliceView.Step> steps = new ArrayList<>();
    for (int i = 0; i < chain.size(); i += i == FIRST_STEPS - 1 ? omitted + 1 : 1) {
      steps.add(step.apply(chain.get(i)).omitting(i == FIRST_STEPS - 1 ? omitted : 0));
    }
    return new SliceView.Story(test, steps);
  }

  /** The blocks that leave the pruned slice if the node's value is right. */
  private @Nullable List<Integer> clearedBy(int node, TestResult test, FailingRun run) {
    int size = run.criterion() - run.first();
    if (work + size > MARKING_WORK) {
      return null;
    }
    work += size;
    BitSet right = new BitSet();
    right.set(node);
    Map<Integer, Slice.Line> after = run.slice(slices.potentialOf(test), right).lines();
    return slices.widestOf(test).pruned().stream()
        .map(Slice.Line::block)
        .filter(block -> !after.containsKey(block) || after.get(block).isPruned())
        .sorted()
        .toList();
  }
}
