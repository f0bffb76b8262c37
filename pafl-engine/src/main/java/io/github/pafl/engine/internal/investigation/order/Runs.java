package io.github.pafl.engine.internal.investigation.order;

import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.protocol.Patience;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Runs failing tests unchanged, alone or after others, and tells how they have ended. */
final class Runs {
  private static final String ACTIVITY = "checking for chance and for other tests as the cause";

  private final InvestigationContext context;
  private final Protocol protocol;
  private boolean announced;

  Runs(InvestigationContext context) {
    this.context = context;
    protocol = context.protocol();
  }

  /** How the test has ended so far after a prelude. */
  List<TestOutcome> of(TestCase test, Prelude prelude) {
    return context.seen().of(test, prelude);
  }

  /** How it has ended after any. */
  List<TestOutcome> all(TestCase test) {
    return context.seen().of(test, Prelude.class::isInstance);
  }

  /** Whether it has both passed and failed in new JVMs, after one and the same prelude. */
  boolean isUnsteady(TestCase test) {
    return context.seen().isUnsteady(test, Prelude.class::isInstance);
  }

  /** How it first ended after the prelude. It runs if it has not yet. */
  TestOutcome first(TestCase test, Prelude prelude) {
    return protocol().outcome(test, List.of(test), prelude, Patience.NORMAL);
  }

  void runAlone(List<TestCase> tests) {
    protocol().run(tests, Prelude.NONE, Patience.NORMAL, false);
  }

  /** The trace of one more run, if that fails as the build did. */
  Optional<StoredTrace> traceFailure(TestCase test, Prelude prelude) {
    return traced(test, prelude)
        .filter(outcome -> outcome.reproduces(test))
        .map(TestOutcome::trace);
  }

  /** One more run, under the tracer. */
  Optional<TestOutcome> traced(TestCase test, Prelude prelude) {
    try {
      return Optional.of(protocol().trace(test, prelude));
    } catch (OutOfTimeException e) {
      context.execution().warn(RerunWarnings.outOfTime("trace the test and see why it fails"));
      return Optional.empty();
    } catch (UncheckedIOException e) {
      return Optional.empty();
    }
  }

  boolean areQuick() {
    return protocol.pace().runsAreQuick();
  }

  /** Most builds need no such run, so the user hears of the search only before the first. */
  Protocol protocol() {
    if (!announced && !context.budget().isSpent()) {
      announced = true;
      context.console().accept(ACTIVITY + ".");
    }
    return protocol;
  }
}
