package io.github.pafl.engine.internal.method.flow;

import java.util.BitSet;
import java.util.Set;

/** Which lines depend on which. */
public interface Dependences {
  /** The block, and all that it depends on. */
  BitSet backwardSlice(int block);

  /** The block, and all that depends on it. */
  BitSet forwardSlice(int block);

  /** The blocks that it depends on directly, or that depend on it directly. */
  Set<Integer> neighbours(int block);
}
