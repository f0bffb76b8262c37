package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import java.util.Map;

/**
 * For each kind of evidence, the logarithm of what it multiplies a line's odds by, at full
 * strength.
 */
public record Weights(Map<EvidenceKind, Double> byKind) {
  /** As docs/accuracy.md fits them. */
  public static final Weights FITTED =
      new Weights(
          Map.ofEntries(
              Map.entry(EvidenceKind.COVERAGE, 2.47),
              Map.entry(EvidenceKind.EVERY_FAILURE, 2.15),
              Map.entry(EvidenceKind.ONLY_FAILING, 1.0),
              Map.entry(EvidenceKind.DIVERGENCE, 2.47),
              Map.entry(EvidenceKind.STACK_TRACE, 0.68),
              Map.entry(EvidenceKind.BACKWARD_SLICE, 0.82),
              Map.entry(EvidenceKind.PRUNED_SLICE, 1.16),
              Map.entry(EvidenceKind.FIRST_DIFFERENCE, 0.98),
              Map.entry(EvidenceKind.NAMED, 3.0),
              Map.entry(EvidenceKind.LOGIC, 1.53),
              Map.entry(EvidenceKind.CHANGED, 5.13),
              Map.entry(EvidenceKind.CRITICAL_PREDICATE, 1.56),
              Map.entry(EvidenceKind.MENDING_EDIT, 2.87),
              Map.entry(EvidenceKind.BREAKING_EDIT, 1.55),
              Map.entry(EvidenceKind.MOVING_EDIT, 1.3),
              Map.entry(EvidenceKind.INERT_EDITS, -0.3),
              Map.entry(EvidenceKind.OUTSIDE_SLICE, -0.69),
              Map.entry(EvidenceKind.RAN_EARLIER, -0.51),
              Map.entry(EvidenceKind.PASS_THROUGH, -1.44),
              Map.entry(EvidenceKind.DELEGATION, -1.0),
              Map.entry(EvidenceKind.ERROR_PATH, -2.08)));

  public double of(EvidenceKind kind) {
    return byKind.getOrDefault(kind, 0.0);
  }
}
