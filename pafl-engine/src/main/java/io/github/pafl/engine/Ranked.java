package io.github.pafl.engine;

/**
 * An element's place in a ranking.
 *
 * @param <T> the type of the program's elements
 * @param element the element
 * @param rank from 1. Elements that tie all have the last place of their tie.
 * @param score higher is more suspicious. It may be infinite, and is never NaN.
 */
public record Ranked<T>(T element, int rank, double score) {}
