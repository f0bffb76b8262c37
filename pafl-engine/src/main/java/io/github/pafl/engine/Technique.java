package io.github.pafl.engine;

/** How evidence becomes a ranking. */
public enum Technique {
  /** All the evidence there is, on top of {@link #PAFL}. */
  COMBINED,
  /** A formula over distinct coverage vectors, with ties broken by their failing extent. */
  PAFL,
  /** A formula over tests. */
  PLAIN
}
