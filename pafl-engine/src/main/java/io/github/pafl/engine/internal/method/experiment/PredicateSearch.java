package io.github.pafl.engine.internal.method.experiment;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for critical predicates: executions of branches that, forced, make the test pass. */
public final class PredicateSearch {
  /** So many of each branch's latest executions come before the earlier ones of any. */
  private static final int LATEST = 8;

  private static final int PAIRED = 64;

  private final DependenceGraph graph;
  private final IntFunction<List<Flip>> alternatives;
  private final Function<List<Flip>, Outcome> experiment;
  private final int[] order;
  private final Map<Flip, Outcome> known = new HashMap<>();
  private final List<List<Flip>> critical = new ArrayList<>();
  private final BitSet explained = new BitSet();
  private int next;

  /**
   * A search of the branches that the run took in main code.
   *
   * @param slice the nodes to try first
   * @param alternatives the other ways that a node could have gone
   */
  public PredicateSearch(
      FailingRun run,
      BitSet slice,
      IntFunction<List<Flip>> alternatives,
      Function<List<Flip>, Outcome> experiment) {
    graph = run.graph();
    this.alternatives = alternatives;
    this.experiment = experiment;
    List<IntStream.Builder> tiers = Stream.generate(IntStream::builder).limit(4).toList();
    int[][] later = new int[2][graph.statementCount()];
    for (int node = run.criterion(); node >= run.first(); node--) {
      if (graph.statement(node).isRankedBranch()) {
        int outside = slice.get(node) ? 0 : 1;
        tiers
            .get((later[outside][graph.statementIndex(node)]++ < LATEST ? 0 : 2) + outside)
            .add(node);
      }
    }
    order = tiers.stream().flatMapToInt(IntStream.Builder::build).toArray();
  }

  /** Each is one flip, or a pair. No two are of one branch. */
  public List<List<Flip>> critical() {
    return critical;
  }

  /**
   * The executions that have not been forced on their own, of branches not known to be critical.
   */
  public long untriedSingles() {
    return Arrays.stream(order, next, order.length)
        .filter(node -> !explained.get(graph.statementIndex(node)))
        .count();
  }

  /** Forces one execution, once however often it is asked. */
  public Outcome force(Flip flip) {
    Outcome outcome = known.get(flip);
    if (outcome == null || outcome == Outcome.NOT_RUN) {
      outcome = attempt(List.of(flip));
      known.put(flip, outcome);
    }
    return outcome;
  }

  /** Goes on with single executions, until none is left or it is told to pause. */
  public void searchSingles(BooleanSupplier goOn) {
    for (; next < order.length && goOn.getAsBoolean(); next++) {
      if (!explained.get(graph.statementIndex(order[next]))) {
        for (Flip flip : alternatives.apply(order[next])) {
          if (force(flip) == Outcome.NOT_RUN) {
            return;
          }
        }
      }
    }
  }

  /** If no single execution will do, forces all those of one branch. */
  public void searchWholeBranches() {
    if (critical.isEmpty()) {
      Map<Integer, List<Integer>> byBranch =
          Arrays.stream(order)
              .boxed()
              .collect(
                  Collectors.groupingBy(
                      graph::statementIndex, LinkedHashMap::new, Collectors.toList()));
      byBranch.values().stream()
          .filter(nodes -> nodes.size() > 1)
          .flatMap(nodes -> alternatives.apply(nodes.get(0)).stream())
          .forEach(flip -> attempt(List.of(flip.everyTime())));
    }
  }

  /** If that will not do either, forces pairs, the likeliest first, up to the first that works. */
  public void searchPairs() {
    List<Flip> flips =
        Arrays.stream(order)
            .limit(PAIRED)
            .boxed()
            .flatMap(node -> alternatives.apply(node).stream())
            .toList();
    for (int second = 1; second < flips.size() && critical.isEmpty(); second++) {
      for (int first = 0; first < second && critical.isEmpty(); first++) {
        List<Flip> pair =
            Stream.of(flips.get(first), flips.get(second))
                .sorted(Comparator.comparingInt(Flip::node))
                .toList();
        // A run that was stopped would be stopped again, and slowly.
        Outcome alone = known.get(pair.get(0));
        if (pair.get(0).node() != pair.get(1).node()
            && alone != Outcome.HUNG
            && alone != Outcome.BLOCKED) {
          attempt(pair);
        }
      }
    }
  }

  private Outcome attempt(List<Flip> flips) {
    Outcome outcome = experiment.apply(flips);
    int branch = graph.statementIndex(flips.get(0).node());
    if (outcome == Outcome.PASSED && !explained.get(branch)) {
      explained.set(branch);
      critical.add(flips);
    }
    return outcome;
  }
}
