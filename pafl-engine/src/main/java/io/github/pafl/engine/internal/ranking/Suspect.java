package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.evidence.Evidence;
import java.util.List;

/**
 * A ranked block with all that is known about it.
 *
 * @param evidence every finding, whether or not the technique weighed it
 * @param reason the most telling of the findings that the technique weighed
 */
public record Suspect(Place place, List<Evidence> evidence, Evidence reason) {}
