package io.github.pafl.engine.internal.method.spectrum;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sorts blocks by score, then by tie-break, and finds the ties that remain. */
public final class Order {

  private Order() {}

  /** Ranks the given blocks, best first. Within a tie they are in ascending order. */
  public static List<Place> of(IndexSet blocks, Scores scores) {
    List<Integer> all = Arrays.stream(blocks.toArray()).boxed().toList();
    List<Place> places = new ArrayList<>(all.size());
    for (List<Integer> equalScore : Scores.ties(all, scores::score)) {
      double score = scores.score(equalScore.get(0));
      for (List<Integer> tie : Scores.ties(equalScore, scores::tieBreak)) {
        int first = places.size() + 1;
        int last = places.size() + tie.size();
        tie.stream().sorted().forEach(block -> places.add(new Place(block, first, last, score)));
      }
    }
    return places;
  }
}
