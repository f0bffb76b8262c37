package io.github.pafl.engine.internal.ranking.evidence;

/**
 * What a piece of evidence says about a line. docs/reference/evidence.md defines each one's
 * strength.
 */
public enum EvidenceKind {
  COVERAGE,
  EVERY_FAILURE,
  ONLY_FAILING,
  DIVERGENCE,
  STACK_TRACE,
  STACK_METHOD,
  BACKWARD_SLICE,
  PRUNED_SLICE,
  FIRST_DIFFERENCE,
  BOTH_WAYS,
  NAMED,
  LOGIC,

  CHANGED,
  CHECKED_CHANGE,
  RELEVANT_SLICE,
  INPUT_CHOP,
  FAULT_CANDIDATE,
  CRITICAL_PREDICATE,
  HARMLESS_PREDICATE,
  FIX,
  MENDING_EDIT,
  BREAKING_EDIT,
  MENDING_METHOD,
  MOVING_EDIT,
  INERT_EDITS,
  OUTSIDE_SLICE,
  PROVED_CORRECT,
  RAN_EARLIER,
  PASS_THROUGH,
  DELEGATION,

  NO_STATEMENT,
  ERROR_PATH;

  /** Whether it makes a line less likely to be at fault. */
  public boolean speaksAgainst() {
    return compareTo(INERT_EDITS) >= 0;
  }

  /** Whether the other kind says the opposite of the same line, and is better evidence. */
  public boolean isOverruledBy(EvidenceKind other) {
    return switch (this) {
      case OUTSIDE_SLICE ->
          other.showsAnEffect() || other == STACK_TRACE || other == FIRST_DIFFERENCE;
      case PROVED_CORRECT, INERT_EDITS -> other.showsAnEffect();
      case BACKWARD_SLICE -> other == PROVED_CORRECT;
      default -> false;
    };
  }

  /** Whether a run with the line changed has ended in another way. */
  private boolean showsAnEffect() {
    return switch (this) {
      case CHECKED_CHANGE, CRITICAL_PREDICATE, FIX, MENDING_EDIT, BREAKING_EDIT, MOVING_EDIT ->
          true;
      default -> false;
    };
  }
}
