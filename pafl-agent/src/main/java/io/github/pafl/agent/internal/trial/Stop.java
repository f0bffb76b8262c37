package io.github.pafl.agent.internal.trial;

/** Unwinds an experiment that must not go on. Catching it is no use: the next step throws again. */
final class Stop extends Error {
  private static final long serialVersionUID = 1;

  Stop() {
    super("PAFL stopped this experiment", null, false, false);
  }
}
