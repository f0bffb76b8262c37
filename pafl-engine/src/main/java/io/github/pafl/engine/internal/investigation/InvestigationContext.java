package io.github.pafl.engine.internal.investigation;

import io.github.pafl.engine.internal.protocol.Observations;
import io.github.pafl.engine.internal.protocol.Pace;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.protocol.Refusals;
import io.github.pafl.engine.internal.ranking.recorded.RankingSoFar;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What an investigation may use.
 *
 * @param tests all of the suite's that may run again, passing ones too
 * @param seen the runs of all investigations so far
 * @param reruns how each failing test ended when it first ran again, unchanged
 * @param refusals what the guard has refused so far
 * @param console takes a sentence on what is being done
 * @param others gives the same for the build's other suites, within the same budget
 */
public record InvestigationContext(
    TestSuite suite,
    List<TestCase> tests,
    RankingSoFar ranking,
    ExperimentRunner runner,
    Budget budget,
    Observations seen,
    Map<TestCase, TestOutcome> reruns,
    Refusals refusals,
    Consumer<String> console,
    Supplier<List<InvestigationContext>> others) {
  public ExecutionRecord execution() {
    return suite.execution();
  }

  /** The protocol for one search, within the investigation's budget. */
  public Protocol protocol() {
    return protocol(budget);
  }

  /** The same within a part of that. */
  public Protocol protocol(Budget part) {
    return new Protocol(runner, seen, refusals, new Pace(part, this::durationOf));
  }

  /** How long some tests took in the build. */
  public Duration durationOf(List<TestCase> some) {
    return execution().durations().of(some.stream().map(TestCase::id).toList());
  }

  public ProjectCode code() {
    return execution().code();
  }

  public String module() {
    return execution().facts().module();
  }
}
