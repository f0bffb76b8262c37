package io.github.pafl.agent.internal.experiment;

/** Unwinds an experiment that must not go on. Catching it is no use: the next step throws again. */
final class ExperimentStoppedError extends Error {
  private static final long serialVersionUID = 1;

  ExperimentStoppedError() {
    super("PAFL stopped this experiment", null, false, false);
  }
}
