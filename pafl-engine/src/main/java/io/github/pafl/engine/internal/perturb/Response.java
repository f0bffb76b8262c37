package io.github.pafl.engine.internal.perturb;

/** What a failing test did in an experiment. Recordings store the ordinal, so new ones go last. */
public enum Response {
  PASSED,
  /** It failed just as before. */
  UNCHANGED,
  /** The same failure had another message. */
  OTHER_VALUE,
  /** Another assertion failed, or it passed only by skipping some. */
  OTHER_CHECK,
  /** Anything else was thrown, or the JVM was told to exit. */
  CRASHED,
  HUNG,
  BLOCKED,
  /** There was no time left to run it. */
  UNTRIED
}
