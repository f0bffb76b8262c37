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
              Map.entry(EvidenceKind.COVERAGE, 3.33),
              Map.entry(EvidenceKind.EVERY_FAILURE, 2.49),
              Map.entry(EvidenceKind.DIVERGENCE, 2.61),
              Map.entry(EvidenceKind.STACK_TRACE, 0.46),
              Map.entry(EvidenceKind.BACKWARD_SLICE, 0.89),
              Map.entry(EvidenceKind.PRUNED_SLICE, 0.89),
              Map.entry(EvidenceKind.NAMED, 2.09),
              Map.entry(EvidenceKind.LOGIC, 1.1),
              Map.entry(EvidenceKind.OUTSIDE_SLICE, -0.85),
              Map.entry(EvidenceKind.RAN_EARLIER, -0.94),
              Map.entry(EvidenceKind.PASS_THROUGH, -1.04),
              Map.entry(EvidenceKind.ERROR_PATH, -2.09),
              Map.entry(EvidenceKind.CRITICAL_PREDICATE, 2.26),
              Map.entry(EvidenceKind.CHANGED, 4.5)));

  public double of(EvidenceKind kind) {
    return byKind.getOrDefault(kind, 0.0);
  }
}
