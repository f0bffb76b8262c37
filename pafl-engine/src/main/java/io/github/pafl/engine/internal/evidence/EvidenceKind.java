package io.github.pafl.engine.internal.evidence;

/** The analysis that a piece of evidence comes from. */
public enum EvidenceKind {
  COVERAGE,
  STACK_TRACE,
  BACKWARD_SLICE,
  PRUNED_SLICE,
  OUTSIDE_SLICE,
  PROVED_CORRECT,
  RELEVANT_SLICE,
  INPUT_CHOP,
  FAULT_CANDIDATE,
  CRITICAL_PREDICATE
}
