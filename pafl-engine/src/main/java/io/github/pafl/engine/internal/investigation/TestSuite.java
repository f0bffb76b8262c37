package io.github.pafl.engine.internal.investigation;

import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * An execution of tests, as the build offers it for investigation.
 *
 * @param runner makes one for its tests, which is closed after use
 */
public record TestSuite(
    ExecutionRecord execution,
    Depth depth,
    Predicate<TestId> mayRunAgain,
    Supplier<ExperimentRunner> runner) {}
