package io.github.pafl.engine.internal.investigation.mutation;

import io.github.pafl.engine.internal.recording.Location;

/**
 * One edit of a source file: a text in place of some characters within a target.
 *
 * @param promise how early it should be tried among the mutants of its statement, from 0 to 1
 */
record Mutant(Target target, Operator operator, int start, int end, String text, double promise) {
  /** The whole file with this edit. */
  String applyTo(String source) {
    return source.substring(0, start) + text + source.substring(end);
  }

  /** Only its target, with this edit. */
  String targetIn(String source) {
    return source.substring(target.start(), start) + text + source.substring(end, target.end());
  }

  Location place() {
    return target.place();
  }
}
