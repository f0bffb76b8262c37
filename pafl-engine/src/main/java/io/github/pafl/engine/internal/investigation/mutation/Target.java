package io.github.pafl.engine.internal.investigation.mutation;

import io.github.pafl.engine.internal.recording.Location;

/**
 * A part of a source file that mutants take the place of as a whole.
 *
 * @param place the lines of the statement, or of its head if it has a body
 * @param start the index of its first character
 * @param end that of the one after its last. For a gap before a statement, it is the start.
 * @param cast what keeps an expression's type, whichever mutant stands beside it, or ""
 */
record Target(Location place, Form form, int start, int end, String cast) {
  enum Form {
    STATEMENT,
    EXPRESSION,
    GAP
  }

  boolean overlaps(Target other) {
    return start < other.end && other.start < end;
  }
}
