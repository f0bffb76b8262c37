package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.evidence.Scores;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Sorts blocks by score, then by tie-break, and finds the ties that remain. */
public final class Order {
  /** Values that are equal in exact arithmetic, like 3/√27 and 1/√3, may differ by rounding. */
  private static final double TOLERANCE = 1e-12;

  private Order() {}

  /** Ranks the given blocks, best first. Within a tie they are in ascending order. */
  public static List<Place> of(BlockSet blocks, Scores scores) {
    List<Integer> all = Arrays.stream(blocks.toArray()).boxed().toList();
    List<Place> places = new ArrayList<>(all.size());
    for (List<Integer> equalScore : ties(all, scores::score)) {
      double score = scores.score(equalScore.get(0));
      for (List<Integer> tie : ties(equalScore, scores::tieBreak)) {
        int first = places.size() + 1;
        int last = places.size() + tie.size();
        tie.stream().sorted().forEach(block -> places.add(new Place(block, first, last, score)));
      }
    }
    return places;
  }

  private static List<List<Integer>> ties(List<Integer> blocks, IntToDoubleFunction value) {
    List<Integer> sorted = new ArrayList<>(blocks);
    sorted.sort((a, b) -> Double.compare(value.applyAsDouble(b), value.applyAsDouble(a)));
    List<List<Integer>> ties = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= sorted.size(); end++) {
      if (end == sorted.size()
          || !same(value.applyAsDouble(sorted.get(start)), value.applyAsDouble(sorted.get(end)))) {
        ties.add(sorted.subList(start, end));
        start = end;
      }
    }
    return ties;
  }

  private static boolean same(double a, double b) {
    double size = Math.max(Math.abs(a), Math.abs(b));
    return a == b || (Double.isFinite(size) && Math.abs(a - b) <= TOLERANCE * size);
  }
}
