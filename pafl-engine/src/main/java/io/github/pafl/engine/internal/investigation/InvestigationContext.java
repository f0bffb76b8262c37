package io.github.pafl.engine.internal.investigation;

import io.github.pafl.engine.internal.ranking.recorded.RankingSoFar;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What an investigation may use.
 *
 * @param execution the one whose tests it runs
 * @param tests all of that execution's that may run again, passing ones too
 * @param controls the unchanged runs that investigations under the guard share
 * @param console takes a sentence on what is being done
 */
public record InvestigationContext(
    ExecutionRecord execution,
    List<TestCase> tests,
    RankingSoFar ranking,
    ExperimentRunner runner,
    Budget budget,
    Map<TestCase, Control> controls,
    TestSuite.@Nullable Changes changes,
    Consumer<String> console) {
  public String module() {
    return execution.facts().module();
  }
}
