package io.github.pafl.engine;

import java.util.List;

/**
 * The result of a search for diagnoses.
 *
 * @param <T> the type of the program's elements
 * @param mostLikelyFirst all that were found
 * @param complete false if the search reached a bound, so that a likelier one may be missing
 */
public record Diagnoses<T>(List<Diagnosis<T>> mostLikelyFirst, boolean complete) {}
