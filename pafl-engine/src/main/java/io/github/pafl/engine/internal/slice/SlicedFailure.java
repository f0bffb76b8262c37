package io.github.pafl.engine.internal.slice;

import io.github.pafl.engine.internal.spectrum.BlockSet;

/**
 * A failing test with its slice.
 *
 * @param test its name, as shown to the user
 * @param ran the blocks that it ran in the build
 */
public record SlicedFailure(String test, BlockSet ran, Slice slice) {}
