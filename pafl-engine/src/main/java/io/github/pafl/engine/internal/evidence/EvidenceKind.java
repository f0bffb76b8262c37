package io.github.pafl.engine.internal.evidence;

/** The analysis that a piece of evidence comes from. */
public enum EvidenceKind {
  COVERAGE,
  STACK_TRACE
}
