package io.github.pafl.engine.internal.ranking.evidence;

import io.github.pafl.engine.internal.method.slice.LineTiming;
import io.github.pafl.engine.internal.method.slice.Slice;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;

/**
 * A failing test with its slice.
 *
 * @param test its name, as shown to the user
 * @param ran the blocks that it ran both in the build and under the tracer
 * @param widest the relevant slice if there is one, or else the backward one again
 * @param difference the blocks that ran just as a wrong text began to differ, if that is known
 */
public record SlicedFailure(
    String test, IndexSet ran, Slice slice, Slice widest, LineTiming timing, IndexSet difference) {}
