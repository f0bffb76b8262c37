package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.perturb.Perturbation;
import io.github.pafl.engine.internal.slice.SlicedFailure;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.stacktrace.FailureStack;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one failing test.
 *
 * @param name of its method
 * @param ran empty if it has no coverage
 * @param sliced null unless it was traced
 * @param perturbation null unless it was experimented on
 */
public record FailureFacts(
    String name,
    BlockSet ran,
    FailureStack stack,
    @Nullable SlicedFailure sliced,
    @Nullable Perturbation perturbation) {}
