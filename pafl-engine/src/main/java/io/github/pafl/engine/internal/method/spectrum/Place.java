package io.github.pafl.engine.internal.method.spectrum;

/**
 * A block's position in a ranking. Tied blocks share their places.
 *
 * @param first the first place of the tie, from 1
 * @param rank the last place of the tie
 */
public record Place(int block, int first, int rank, double score) {}
