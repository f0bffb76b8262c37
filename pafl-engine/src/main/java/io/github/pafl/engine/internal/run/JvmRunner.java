package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import io.github.pafl.engine.internal.run.workspace.AgentSetup;
import io.github.pafl.engine.internal.run.workspace.Workspace;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs experiments in real JVMs: a warm one if they are guarded, and otherwise new ones. */
public final class JvmRunner implements ExperimentRunner {
  private final JvmLauncher launcher;
  private final WarmJvm warm;
  private final Consumer<String> progress;

  /**
   * A runner for the tests of one execution.
   *
   * @param progress takes a sentence for the console every few seconds
   */
  public JvmRunner(
      Workspace workspace,
      AgentSetup setup,
      TestJvm.Source jvms,
      Consumer<Warning> warnings,
      Consumer<String> progress) {
    launcher = new JvmLauncher(workspace, setup, jvms, warnings);
    warm = new WarmJvm(launcher, progress);
    this.progress = progress;
  }

  @Override
  public ExperimentResult run(Experiment experiment) {
    Map<TestCase, TestOutcome> outcomes = new HashMap<>();
    List<JvmRun.AgentProblem> problems = new ArrayList<>();
    IOException trouble = null;
    FreshJvms fresh = new FreshJvms(launcher, experiment, progress, outcomes, problems);
    try {
      if (experiment.variant().guarded()) {
        TestOutcome outcome = warm.run(experiment);
        experiment.tests().forEach(test -> outcomes.put(test, outcome));
      } else {
        fresh.run();
      }
    } catch (IOException e) {
      trouble = e;
    }
    return new ExperimentResult(
        experiment.tests().stream()
            .map(test -> outcomes.getOrDefault(test, TestOutcome.of(Outcome.NOT_RUN)))
            .toList(),
        problems,
        trouble,
        fresh.reached());
  }

  @Override
  public void close() throws IOException {
    try (launcher) {
      warm.close();
    }
  }
}
