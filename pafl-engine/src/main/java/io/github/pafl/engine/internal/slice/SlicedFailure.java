package io.github.pafl.engine.internal.slice;

import io.github.pafl.engine.internal.spectrum.BlockSet;

/**
 * A failing test with its slice.
 *
 * @param test its name, as shown to the user
 * @param ran the blocks that it ran both in the build and under the tracer
 * @param widest the relevant slice if there is one, or else the backward one again
 */
public record SlicedFailure(String test, BlockSet ran, Slice slice, Slice widest, Course course) {}
