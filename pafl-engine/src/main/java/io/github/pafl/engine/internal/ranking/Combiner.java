package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import java.util.List;

/** Adds up evidence of different kinds: a block's score is the weighted sum of its strengths. */
final class Combiner {
  private Combiner() {}

  static double[] combine(List<Evidence> evidence, int blockCount) {
    double[] scores = new double[blockCount];
    for (Evidence item : evidence) {
      scores[item.block()] += weight(item.kind()) * item.strength();
    }
    return scores;
  }

  // A throw is often only where a fault shows, so the stack may settle a close call and no more.
  private static double weight(EvidenceKind kind) {
    return switch (kind) {
      case COVERAGE -> 1;
      case STACK_TRACE -> 0.2;
      case BACKWARD_SLICE -> 0.05;
      case PRUNED_SLICE -> 0.1;
      case OUTSIDE_SLICE -> -0.4;
      case PROVED_CORRECT -> -0.1;
      case RELEVANT_SLICE -> 0.05;
      case INPUT_CHOP, FAULT_CANDIDATE -> 0.1;
      case CRITICAL_PREDICATE -> 1;
    };
  }
}
