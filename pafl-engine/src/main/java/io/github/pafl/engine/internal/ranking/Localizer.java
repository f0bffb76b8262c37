package io.github.pafl.engine.internal.ranking;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.coverage.CoverageEvidence;
import io.github.pafl.engine.internal.coverage.Pafl;
import io.github.pafl.engine.internal.coverage.Plain;
import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.Scores;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.stacktrace.FailureStack;
import io.github.pafl.engine.internal.stacktrace.StackTraceEvidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs the analyses and ranks the blocks that they have evidence about. */
public final class Localizer {
  private Localizer() {}

  /** The blocks that a failing test ran, best first. */
  public static List<Suspect> rank(
      CoverageMatrix matrix, List<FailureStack> failures, RankingOptions options) {
    Scores scores = coverageScores(matrix, options);
    List<Evidence> evidence = new ArrayList<>(CoverageEvidence.of(matrix, scores));
    evidence.addAll(StackTraceEvidence.of(failures));

    boolean combined = options.technique() == Technique.COMBINED;
    if (combined) {
      scores = scores.withScores(Combiner.combine(evidence, matrix.blockCount()));
    }
    Map<Integer, List<Evidence>> byBlock =
        evidence.stream().collect(Collectors.groupingBy(Evidence::block));
    BlockSet blocks = BlockSet.of(evidence.stream().mapToInt(Evidence::block).toArray());

    List<Suspect> suspects = new ArrayList<>();
    for (Place place : Order.of(blocks, scores)) {
      List<Evidence> own = requireNonNull(byBlock.get(place.block()));
      // Analyses run from the general to the particular, so the last finding says the most.
      suspects.add(new Suspect(place, own, own.get(combined ? own.size() - 1 : 0)));
    }
    return suspects;
  }

  private static Scores coverageScores(CoverageMatrix matrix, RankingOptions options) {
    return switch (options.technique()) {
      case COMBINED, PAFL -> Pafl.scores(matrix, options.formula(), options.extentFormula());
      case PLAIN -> Plain.scores(matrix, options.formula());
    };
  }
}
