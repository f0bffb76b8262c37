package io.github.pafl.engine.internal.method.coverage;

import io.github.pafl.engine.internal.method.spectrum.BlockGroups;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Similarity-aware scoring (after Hao et al., 2008). A test that runs n blocks gives each the
 * weight 1/n. A set of tests weighs the sum, over blocks, of the largest weight that any of them
 * gives. A block scores the weight of the failing tests that ran it over that of all that did.
 */
public final class Safl {
  private Safl() {}

  public static Scores scores(CoverageMatrix matrix) {
    // Smallest first: the first test to reach a block then gives it its largest weight.
    List<DistinctVector> vectors = new ArrayList<>(matrix.vectors());
    vectors.sort(Comparator.comparingInt(vector -> vector.blocks().size()));
    double[] scores = new double[matrix.blockCount()];
    IndexSet.Builder reached = new IndexSet.Builder();
    for (List<Integer> group : BlockGroups.ofFailingTests(matrix)) {
      int block = group.get(0);
      List<DistinctVector> running =
          vectors.stream().filter(v -> v.blocks().contains(block)).toList();
      List<DistinctVector> failing = running.stream().filter(DistinctVector::failed).toList();
      double score = weight(failing, reached) / weight(running, reached);
      group.forEach(member -> scores[member] = score);
    }
    return new Scores(scores);
  }

  private static double weight(List<DistinctVector> smallestFirst, IndexSet.Builder reached) {
    double weight = 0;
    for (DistinctVector vector : smallestFirst) {
      weight += (double) reached.addAndCountNew(vector.blocks()) / vector.blocks().size();
    }
    reached.clear();
    return weight;
  }
}
