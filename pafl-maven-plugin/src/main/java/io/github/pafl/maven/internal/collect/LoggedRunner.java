package io.github.pafl.maven.internal.collect;

import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.ExperimentResult;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.io.IOException;
import org.slf4j.Logger;

/** Tells Maven's debug log of each experiment, for those who ask where the time went. */
record LoggedRunner(ExperimentRunner runner, Logger log) implements ExperimentRunner {
  @Override
  public ExperimentResult run(Experiment experiment) {
    long start = System.nanoTime();
    ExperimentResult result = runner.run(experiment);
    log.debug(
        "PAFL ran {} {} tests on {} in {} ms: {}",
        experiment.tests().size(),
        experiment.tests().stream().anyMatch(TestCase::failed) ? "failing" : "passing",
        codeOf(experiment.variant()),
        (System.nanoTime() - start) / 1_000_000,
        result.outcomes().stream().map(TestOutcome::outcome).distinct().toList());
    return result;
  }

  @Override
  public void endWaitingJvm() {
    runner.endWaitingJvm();
  }

  private static String codeOf(Variant variant) {
    if (variant instanceof Variant.OtherClasses other
        && other.code().mutant != ReplacedCode.NO_MUTANT) {
      return "a mutant";
    }
    return variant instanceof Variant.Warm
        ? "the warm JVM"
        : variant instanceof Variant.InCopy copy
            ? (copy.sharesJvm() ? "a copy in the shared JVM" : "a copy")
            : "the build's code";
  }

  @Override
  public void close() throws IOException {
    runner.close();
  }
}
