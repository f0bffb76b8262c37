package io.github.pafl.maven.internal.attribution;

import io.github.pafl.agent.internal.journal.TestName;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.recording.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One run of a test as the agent saw it. A retried test has several.
 *
 * @param probes all that counts for it, or null if that is not known
 * @param mixed whether they may include, or lack, the work of a test that ran at the same time
 */
public record TestRun(
    TestName name, Verdict verdict, Thrown thrown, @Nullable BlockSet probes, boolean mixed) {
  public String trace() {
    return thrown.trace;
  }
}
