package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.ProjectMethod;
import org.jspecify.annotations.Nullable;

/** What the project's code handed back to a library during one call of it. */
final class Callbacks {
  /** The nodes of all results, and of their state. */
  final Nodes results = new Nodes();

  /** Those that are not objects, and so may have chosen or ordered elements. */
  final Nodes decisions = new Nodes();

  /** Those that are no more than words for an assertion's message. */
  final Nodes words = new Nodes();

  /** The nodes that threw exceptions into the library. */
  final Nodes escaped = new Nodes();

  /** The objects that were returned. */
  final Contents produced = new Contents();

  Value last = Value.VOID;
  @Nullable ProjectMethod lastMethod;

  /** A node for the call's inputs and for so many of the results. */
  int summary;

  int summarized;
}
