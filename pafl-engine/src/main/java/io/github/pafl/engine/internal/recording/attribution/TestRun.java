package io.github.pafl.engine.internal.recording.attribution;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.TestName;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import org.jspecify.annotations.Nullable;

/**
 * One run of a test as the agent saw it. A retried test has several.
 *
 * @param probes all that counts for it, or null if that is not known
 * @param mixed whether they may include, or lack, the work of a test that ran at the same time
 */
public record TestRun(
    TestName name, Outcome verdict, Thrown thrown, @Nullable IndexSet probes, boolean mixed) {
  public String trace() {
    return thrown.trace;
  }
}
