package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.method.slice.Chains;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.method.slice.Slice;
import io.github.pafl.engine.internal.ranking.recorded.Slices;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts slices into words: for each failure and each top suspect, the chain of the wrong value. */
final class ChainBuilder {
  private static final int SUSPECTS = 200;

  /** So many suspects get a chain for each of so many tests, and the others for the nearest one. */
  private static final int WITH_CHOICE = 10;

  private static final int FIRST_STEPS = 5;
  private static final int LAST_STEPS = 7;
  private static final int MAX_OMITTED = 100;

  /** Each value that the reader may mark costs a pass over its run. This bounds their nodes. */
  private static final int MARKING_WORK = 3_000_000;

  private static final int WORK_OF_A_STATEMENT = 10;

  private final Slices slices;
  private final RankedLines lines;
  private final IdentityHashMap<TestResult, List<RankedLine>> suspectsByTest =
      new IdentityHashMap<>();

  /** For the first suspects, the test on whose chain values can be marked. */
  private final Map<Integer, TestResult> markable = new HashMap<>();

  private long work;

  /** The suspects are the lines before any judgment, since the reader may take those back. */
  ChainBuilder(Slices slices, RankedLines lines, RankedLines suspects) {
    this.slices = slices;
    this.lines = lines;
    for (int index = 0; index < Math.min(SUSPECTS, suspects.all().size()); index++) {
      RankedLine suspect = suspects.all().get(index);
      ToIntFunction<TestResult> distance = test -> slices.distanceOf(test, suspect.block());
      List<TestResult> tests =
          slices.tests().stream()
              .filter(test -> distance.applyAsInt(test) < Integer.MAX_VALUE)
              .sorted(Comparator.comparingInt(distance))
              .limit(index < WITH_CHOICE ? WITH_CHOICE : 1)
              .toList();
      tests.forEach(
          test -> suspectsByTest.computeIfAbsent(test, key -> new ArrayList<>()).add(suspect));
      if (index < WITH_CHOICE && !tests.isEmpty()) {
        markable.put(suspect.block(), tests.get(0));
      }
    }
  }

  /** Its own chain ends at the first of the lines offered for this test that its slice has. */
  SliceView build(
      TestResult test, LoadedTrace trace, StepDescriber steps, List<RankedLine> offered) {
    Slice slice = slices.of(test);
    List<RankedLine> all = lines.among(slice.lines().keySet().stream().mapToInt(Integer::intValue));
    List<RankedLine> pruned =
        slices.widestOf(test).pruned().stream()
            .flatMap(line -> lines.among(IntStream.of(line.block())).stream())
            .toList();
    FailingRun run = trace.run(Slices.storedOf(test).index());
    Chains chains = run.chains(slices.potentialOf(test));
    Map<Integer, List<Integer>> cleared = new HashMap<>();
    Map<Integer, SliceView.Chain> ofSuspects = new HashMap<>();
    for (RankedLine suspect : suspectsByTest.getOrDefault(test, List.of())) {
      ofSuspects.put(
          suspect.block(),
          chain(
              test,
              chains.to(suspect.block()),
              steps,
              node ->
                  steps
                      .of(node)
                      .clearing(
                          test.equals(markable.get(suspect.block()))
                              ? cleared.computeIfAbsent(node, right -> clearedBy(right, test, run))
                              : null)));
    }
    return new SliceView(
        test,
        slice.criterion(),
        slice.partial(),
        slices.widestOf(test).reachesMain(),
        all,
        pruned,
        chain(
            test,
            toEarlierTest(test, trace, chains, run.first())
                .or(
                    () ->
                        Stream.concat(offered.stream(), all.stream())
                            .map(RankedLine::block)
                            .filter(slice.lines()::containsKey)
                            .findFirst()
                            .map(chains::to))
                .orElseGet(chains::toOrigin),
            steps,
            steps::of),
        ofSuspects,
        ofChecks(test, run, steps, offered));
  }

  /**
   * Each ends at the likeliest line that its assertion depends on, or else where its value was
   * made.
   */
  private List<SliceView.Chain> ofChecks(
      TestResult test, FailingRun run, StepDescriber steps, List<RankedLine> offered) {
    List<FailingRun> checks = run.byCheck();
    return checks.stream()
        .filter(any -> checks.size() > 1)
        .map(check -> check.chains(slices.potentialOf(test)))
        .map(
            chains ->
                offered.stream()
                    .map(line -> chains.to(line.block()))
                    .filter(way -> !way.isEmpty())
                    .findFirst()
                    .orElseGet(chains::toOrigin))
        .map(way -> chain(test, way, steps, steps::of))
        .toList();
  }

  /** The chain of a failure that ends where another test wrote, if its trace has that. */
  Optional<SliceView.Chain> acrossTests(TestResult test, LoadedTrace trace, StepDescriber steps) {
    FailingRun run = trace.run(Slices.storedOf(test).index());
    return toEarlierTest(test, trace, run.chains(slices.potentialOf(test)), run.first())
        .map(nodes -> chain(test, nodes, steps, steps::of));
  }

  /** The way to where another test wrote what this one read. */
  private static Optional<List<Integer>> toEarlierTest(
      TestResult test, LoadedTrace trace, Chains chains, int first) {
    return test.failure().causes().stream()
        .filter(Cause::liesInAnotherTest)
        .flatMap(cause -> cause.excerpts().stream())
        .map(Cause.Excerpt::place)
        .map(
            place ->
                chains.toLatest(
                    node ->
                        node < first
                            && trace.site(node).code.line == place.line()
                            && place
                                .file()
                                .endsWith(StepDescriber.fileNameOf(trace.site(node).code.source))))
        .filter(chain -> !chain.isEmpty())
        .findFirst();
  }

  private static SliceView.Chain chain(
      TestResult test, List<Integer> nodes, StepDescriber words, IntFunction<SliceView.Step> step) {
    List<Integer> chain = nodes.stream().filter(node -> !words.isGenerated(node)).toList();
    int omitted = Math.max(0, chain.size() - FIRST_STEPS - LAST_STEPS);
    List<SliceView.Step> steps = new ArrayList<>();
    for (int i = 0; i < chain.size(); i += i == FIRST_STEPS - 1 ? omitted + 1 : 1) {
      int count = i == FIRST_STEPS - 1 ? omitted : 0;
      steps.add(
          step.apply(chain.get(i))
              .omitting(
                  chain.subList(i + 1, i + 1 + Math.min(count, MAX_OMITTED)).stream()
                      .map(words::of)
                      .toList(),
                  count));
    }
    return new SliceView.Chain(test, steps);
  }

  /** The blocks that leave the pruned slice if the node's value is right. */
  private @Nullable List<Integer> clearedBy(int node, TestResult test, FailingRun run) {
    int size = run.criterion() - run.first() + WORK_OF_A_STATEMENT * run.graph().statementCount();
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
