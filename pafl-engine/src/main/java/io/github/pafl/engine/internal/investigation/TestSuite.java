package io.github.pafl.engine.internal.investigation;

import io.github.pafl.agent.internal.journal.Disposable;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An execution of tests, as the build offers it for investigation.
 *
 * @param runner makes one for its tests, which is closed after use
 * @param disposable what the user lets its runs use and spoil
 * @param changes null if there is no version control, or if changes are not to count
 * @param sources null if they are not at hand
 * @param dependencies null if nothing is known of them
 */
public record TestSuite(
    ExecutionRecord execution,
    Depth depth,
    Predicate<TestId> mayRunAgain,
    Supplier<ExperimentRunner> runner,
    Disposable disposable,
    @Nullable Changes changes,
    @Nullable JavaSources sources,
    @Nullable Dependencies dependencies) {
  /** What the user has changed, and how to make a builder of variants. */
  public record Changes(History history, Supplier<VariantBuilder> builder) {}

  public TestSuite(
      ExecutionRecord execution,
      Depth depth,
      Predicate<TestId> mayRunAgain,
      Supplier<ExperimentRunner> runner) {
    this(execution, depth, mayRunAgain, runner, Disposable.NOTHING, null, null, null);
  }

  /** The same with other tests allowed to run. */
  TestSuite permitting(Predicate<TestId> tests) {
    return new TestSuite(
        execution, depth, tests, runner, disposable, changes, sources, dependencies);
  }
}
