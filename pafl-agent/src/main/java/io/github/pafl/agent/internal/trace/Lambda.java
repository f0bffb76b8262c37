package io.github.pafl.agent.internal.trace;

import org.objectweb.asm.Handle;

/** A lambda or a method reference, with the values that it captured. */
final class Lambda {
  /** The method of its interface. */
  final String name;

  final Handle target;
  final Value[] captured;

  /** Whether its target is the project's code. */
  final boolean traced;

  /** The node that made it. */
  final int node;

  Lambda(String name, Handle target, Value[] captured, boolean traced, int node) {
    this.name = name;
    this.target = target;
    this.captured = captured;
    this.traced = traced;
    this.node = node;
  }
}
