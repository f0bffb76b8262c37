package io.github.pafl.maven.internal.recording;

import io.github.pafl.engine.internal.spectrum.BlockSet;

/**
 * What one test ran.
 *
 * @param lines indexes into the recording's lines
 * @param classes indexes into its classes: all that the test used, test classes included
 */
public record Coverage(BlockSet lines, BlockSet classes) {}
