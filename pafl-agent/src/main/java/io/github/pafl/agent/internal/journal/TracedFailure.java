package io.github.pafl.agent.internal.journal;

import java.util.List;

/** A test that failed under the tracer. Its numbers are those of nodes. */
public final class TracedFailure {
  public final String className;

  /** Each name that Surefire may have given it. */
  public final List<String> names;

  public final String stackTrace;

  /** The first node after the test before it. */
  public final int first;

  /** The last node of its run, whose operands are the wrong outputs. */
  public final int criterion;

  public TracedFailure(
      String className, List<String> names, String stackTrace, int first, int criterion) {
    this.className = className;
    this.names = names;
    this.stackTrace = stackTrace;
    this.first = first;
    this.criterion = criterion;
  }
}
