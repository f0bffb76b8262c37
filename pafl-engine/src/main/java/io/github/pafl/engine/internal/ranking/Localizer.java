package io.github.pafl.engine.internal.ranking;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.Diagnoses;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.coverage.Cleansing;
import io.github.pafl.engine.internal.coverage.CoverageEvidence;
import io.github.pafl.engine.internal.coverage.Pafl;
import io.github.pafl.engine.internal.coverage.Plain;
import io.github.pafl.engine.internal.coverage.Safl;
import io.github.pafl.engine.internal.diagnosis.Bayes;
import io.github.pafl.engine.internal.diagnosis.SearchBounds;
import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.Scores;
import io.github.pafl.engine.internal.perturb.ExperimentEvidence;
import io.github.pafl.engine.internal.perturb.Perturbation;
import io.github.pafl.engine.internal.slice.SliceEvidence;
import io.github.pafl.engine.internal.slice.SlicedFailure;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.stacktrace.FailureStack;
import io.github.pafl.engine.internal.stacktrace.StackTraceEvidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs the analyses of one spectrum, and ranks the blocks that they have evidence about. */
public final class Localizer {
  private final CoverageMatrix matrix;
  private final RankingOptions options;
  private @Nullable Bayes bayes;

  public Localizer(CoverageMatrix matrix, RankingOptions options) {
    this.matrix = matrix;
    this.options = options;
  }

  /** The blocks that a failing test ran, best first. */
  public List<Suspect> rank(List<FailureStack> failures) {
    return rank(failures, List.of(), List.of());
  }

  /** The blocks that a failing test ran or depends on, best first. */
  public List<Suspect> rank(
      List<FailureStack> failures,
      List<SlicedFailure> slices,
      List<Map.Entry<String, Perturbation>> experiments) {
    Scores scores = coverageScores();
    List<Evidence> evidence = new ArrayList<>(CoverageEvidence.of(matrix, scores));
    evidence.addAll(SliceEvidence.of(slices));
    evidence.addAll(StackTraceEvidence.of(failures));
    evidence.addAll(ExperimentEvidence.of(experiments));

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

  public Diagnoses<Integer> diagnoses() {
    return bayes().diagnoses();
  }

  private Scores coverageScores() {
    return switch (options.technique()) {
      case COMBINED, PAFL -> Pafl.scores(matrix, options.formula(), options.extentFormula());
      case PLAIN -> Plain.scores(matrix, options.formula());
      case BAYES -> bayes().scores();
      case SAFL -> Safl.scores(matrix);
      case CLEANSING -> Cleansing.scores(matrix, options.formula(), options.cleansingThreshold());
    };
  }

  private Bayes bayes() {
    if (bayes == null) {
      bayes = Bayes.diagnose(matrix, options.prior(), SearchBounds.DEFAULT);
    }
    return bayes;
  }
}
