package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import java.util.Map;

/**
 * For each kind of evidence, the logarithm of what it multiplies a line's odds by, at full
 * strength.
 */
public record Weights(Map<EvidenceKind, Double> byKind) {
  /** As docs/reference/evidence.md fits them. */
  public static final Weights FITTED =
      new Weights(
          Map.ofEntries(
              Map.entry(EvidenceKind.COVERAGE, 3.97),
              Map.entry(EvidenceKind.EVERY_FAILURE, 2.47),
              Map.entry(EvidenceKind.ONLY_FAILING, 1.38),
              Map.entry(EvidenceKind.DIVERGENCE, 1.46),
              Map.entry(EvidenceKind.STACK_TRACE, 0.57),
              Map.entry(EvidenceKind.STACK_METHOD, 2.02),
              Map.entry(EvidenceKind.BOTH_WAYS, 0.91),
              Map.entry(EvidenceKind.BACKWARD_SLICE, 1.5),
              Map.entry(EvidenceKind.PRUNED_SLICE, 1.16),
              Map.entry(EvidenceKind.FIRST_DIFFERENCE, 2.9),
              Map.entry(EvidenceKind.NAMED, 3.03),
              Map.entry(EvidenceKind.LOGIC, 2.15),
              Map.entry(EvidenceKind.CHANGED, 5.13),
              Map.entry(EvidenceKind.CRITICAL_PREDICATE, 1.55),
              Map.entry(EvidenceKind.MENDING_EDIT, 1.57),
              Map.entry(EvidenceKind.MENDING_METHOD, 2.19),
              Map.entry(EvidenceKind.MOVING_EDIT, 0.51),
              Map.entry(EvidenceKind.RAN_EARLIER, -0.76),
              Map.entry(EvidenceKind.PASS_THROUGH, -1.09),
              Map.entry(EvidenceKind.DELEGATION, -0.44),
              Map.entry(EvidenceKind.ERROR_PATH, -2.65)));

  public double of(EvidenceKind kind) {
    return byKind.getOrDefault(kind, 0.0);
  }
}
