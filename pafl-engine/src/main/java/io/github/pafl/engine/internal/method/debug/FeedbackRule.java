package io.github.pafl.engine.internal.method.debug;

/** How judgments re-rank. */
public enum FeedbackRule {
  /**
   * A correct line lowers its direct neighbours a little, and a faulty one counts as in the paper.
   */
  NEARBY,
  /** A correct line lowers its backward slice, and a faulty one its forward slice. */
  PAPER
}
