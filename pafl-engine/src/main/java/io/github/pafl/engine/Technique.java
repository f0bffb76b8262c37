package io.github.pafl.engine;

/** How evidence becomes a ranking. */
public enum Technique {
  /**
   * All the evidence there is, on top of {@link #PAFL}. A {@link Spectrum} holds only coverage, so
   * there this ranks exactly as {@link #PAFL} does. Traces, names and changes count only in a build
   * with the Maven plugin.
   */
  COMBINED,
  /** A formula over distinct coverage vectors, with ties broken by their failing extent. */
  PAFL,
  /** A formula over tests. */
  PLAIN,
  /** The summed probability of the diagnoses that hold a block. Takes no formula. */
  BAYES,
  /** Tests as fuzzy sets, so that similar ones add little to each other. Takes no formula. */
  SAFL,
  /** A formula over tests, less the passing ones that seem to have passed by coincidence. */
  CLEANSING
}
