package io.github.pafl.engine.internal.ranking.evidence;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.method.slice.Slice;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * States slices as evidence. A line is judged only by the failures that ran it or depend on it, so
 * that the slices of one fault do not sink the lines of another.
 */
public final class SliceEvidence {
  /** A branch outside the slice may still have skipped what should have run. */
  private static final double OF_A_BRANCH = 0.4;

  private SliceEvidence() {}

  /** The predicate tells which blocks are branches. */
  public static List<Evidence> of(List<SlicedFailure> failures, IntPredicate branches) {
    Map<Integer, List<SlicedFailure>> witnesses = new TreeMap<>();
    for (SlicedFailure failure : failures) {
      IndexSet sliced =
          IndexSet.of(
              failure.widest().lines().keySet().stream().mapToInt(Integer::intValue).toArray());
      // A slice clears no line if it is partial, or if it lost the value before it reached main
      // code.
      (failure.slice().partial() || !failure.widest().reachesMain()
              ? sliced
              : sliced.union(failure.ran()))
          .forEach(block -> witnesses.computeIfAbsent(block, b -> new ArrayList<>()).add(failure));
    }
    List<Evidence> evidence = new ArrayList<>();
    witnesses.forEach((block, all) -> judge(block, branches.test(block), all, evidence));
    return evidence;
  }

  private static void judge(
      int block, boolean branch, List<SlicedFailure> witnesses, List<Evidence> evidence) {
    Function<SlicedFailure, Slice.Line> line =
        failure -> requireNonNull(failure.widest().lines().get(block));
    List<SlicedFailure> holding =
        witnesses.stream().filter(failure -> failure.widest().lines().containsKey(block)).toList();
    if (holding.isEmpty()) {
      evidence.add(
          new Evidence(
              EvidenceKind.OUTSIDE_SLICE,
              block,
              branch ? OF_A_BRANCH : 1,
              "is not among the lines to which PAFL could follow what went wrong in "
                  + names(witnesses.get(0), witnesses)));
      return;
    }
    SlicedFailure best =
        Collections.min(holding, Comparator.comparing(line, Slice.Line.LIKELIEST_FIRST));
    Slice.Line nearest = line.apply(best);
    List<SlicedFailure> direct =
        holding.stream().filter(failure -> failure.slice().lines().containsKey(block)).toList();
    if (!direct.isEmpty()) {
      SlicedFailure first =
          Collections.min(direct, Comparator.comparing(line, Slice.Line.LIKELIEST_FIRST));
      evidence.add(
          new Evidence(
              EvidenceKind.BACKWARD_SLICE,
              block,
              direct.stream()
                      .map(line)
                      .mapToDouble(each -> 1 / (1 + Math.log(Math.max(1, each.distance() - 1))))
                      .sum()
                  / witnesses.size(),
              describe(first.slice(), line.apply(first))
                  + " in "
                  + names(first, direct)
                  + (first.slice().partial() ? ", as far as the run was recorded" : "")));
    }
    if (nearest.isPruned()) {
      evidence.add(
          new Evidence(
              EvidenceKind.PROVED_CORRECT,
              block,
              1,
              "gave only values that an earlier assertion accepted"));
      return;
    }
    double doubt =
        holding.stream().map(line).mapToDouble(SliceEvidence::doubt).sum() / witnesses.size();
    evidence.add(
        new Evidence(
            EvidenceKind.PRUNED_SLICE,
            block,
            doubt,
            nearest.confidence() == 0
                ? "helped to produce what went wrong, and no earlier assertion checked its result"
                : "helped to produce what went wrong, and earlier assertions checked only part of its result"));
  }

  /** By confidence, and then by distance. */
  private static double doubt(Slice.Line line) {
    return (1 - line.confidence()) * (0.9 + 0.1 / (1 + line.distance()));
  }

  private static String describe(Slice slice, Slice.Line line) {
    int steps = line.distance() - 1;
    String leads = steps <= 1 ? "led directly to " : "led in " + steps + " steps to ";
    return switch (slice.criterion()) {
      case VALUE -> leads + "the wrong value";
      case CHECK -> leads + "the failed check";
      case EXCEPTION -> leads + "the exception";
      case PATH -> "ran in the call that did not do what was expected";
    };
  }

  private static String names(SlicedFailure first, List<SlicedFailure> all) {
    return all.size() > 1 ? all.size() + " failing tests" : first.test();
  }
}
