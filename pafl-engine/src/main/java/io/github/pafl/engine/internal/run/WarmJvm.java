package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that experiments share. It is replaced when one leaves it unfit, or needs another fork's.
 */
final class WarmJvm implements Closeable {

  /** An investigation compares the trace of an experiment with that of its control. */
  private static final int TRACES_IN_MEMORY = 2;

  private record Running(int fork, AgentDirectory agent, WarmJvmConnection connection) {}

  private final JvmLauncher launcher;

  private @Nullable Running running;

  WarmJvm(JvmLauncher launcher) {
    this.launcher = launcher;
  }

  /** Throws, with the cause in words, if no JVM can be started. */
  TestOutcome run(Experiment.Warm experiment) throws IOException {
    TestCase test = experiment.tests().get(0);
    if (experiment.budget().isSpent()) {
      return TestOutcome.of(Outcome.NOT_RUN);
    }
    Variant variant = experiment.variant();
    Running jvm = jvmFor(test.fork());
    long left = experiment.budget().left().toMillis();
    ExperimentReply reply =
        jvm.connection.ask(
            new ExperimentRequest(
                TestCase.selectionOf(experiment.tests()),
                experiment.tests().size() == 1 ? test.id().name() : null,
                variant instanceof Variant.ForcedBranches branches ? branches.forces() : List.of(),
                variant instanceof Variant.OtherInput other ? other.input() : null,
                variant instanceof Variant.OtherClasses classes ? classes.code() : null,
                experiment.observed() == Experiment.Observed.TRACE,
                experiment.limit().steps(),
                Math.min(left, experiment.limit().millis()),
                left));
    StoredTrace trace = null;
    for (Path file : jvm.agent.traces()) {
      trace = launcher.take(file);
    }
    if (reply.spent) {
      close();
    }
    boolean threw = reply.outcome == Outcome.FAILED || reply.outcome == Outcome.CRASHED;
    return new TestOutcome(
        reply.outcome,
        threw ? new Thrown(reply.detail, reply.messages) : Thrown.NOTHING,
        trace,
        null,
        reply);
  }

  @Override
  public void close() throws IOException {
    Running jvm = running;
    running = null;
    if (jvm != null) {
      try {
        jvm.connection.process.stop(Duration.ofSeconds(1));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      launcher.end(jvm.connection.process);
      jvm.agent.close();
    }
  }

  private Running jvmFor(int fork) throws IOException {
    if (running == null || running.fork != fork) {
      close();
      AgentDirectory agent = launcher.newAgent(Variant.CONTROL, Experiment.Observed.NOTHING);
      launcher.trace(agent, TRACES_IN_MEMORY, Experiment.Observed.TRACE);
      running = new Running(fork, agent, new WarmJvmConnection(launcher.startWarm(fork, agent)));
    }
    return running;
  }
}
