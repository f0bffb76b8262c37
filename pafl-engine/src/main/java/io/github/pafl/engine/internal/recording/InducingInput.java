package io.github.pafl.engine.internal.recording;

import java.util.List;

/**
 * A minimal failing input beside the nearest one that does not fail in that way. The texts are
 * empty where values are left out.
 *
 * @param where the test's line that hands it over
 * @param forward the lines that depend on it
 * @param chop those that carry it to the wrong output
 * @param passes whether the test is known to pass with the nearest input, and not merely to end in
 *     another way
 */
public record InducingInput(
    SourceLine where,
    String original,
    String failing,
    String passing,
    List<SourceLine> forward,
    List<SourceLine> chop,
    boolean passes) {}
