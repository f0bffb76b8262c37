package io.github.pafl.engine.internal.method.debug;

/**
 * How much a graph shows.
 *
 * @param minBasicBlocks a method with fewer basic blocks is shown with its callers
 * @param maxBasicBlocks of one with more, only the last steps are shown
 * @param window the most steps, callers, and lines with values
 * @param distance beside those steps, the lines that are at most so many before the suspect
 */
public record GraphBounds(int minBasicBlocks, int maxBasicBlocks, int window, int distance) {}
