package io.github.pafl.engine;

import java.util.List;

/**
 * A set of faults that together explain every failing test.
 *
 * @param <T> the type of the program's elements
 * @param probability its posterior among the diagnoses that were found
 * @param faults for each fault, the elements that the tests cannot tell apart
 */
public record Diagnosis<T>(double probability, List<List<T>> faults) {}
