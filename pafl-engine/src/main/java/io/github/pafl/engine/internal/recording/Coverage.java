package io.github.pafl.engine.internal.recording;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;

/**
 * What one test ran.
 *
 * @param lines indexes into the recording's lines
 * @param classes indexes into its classes: all that the test used, test classes included
 */
public record Coverage(IndexSet lines, IndexSet classes) {}
