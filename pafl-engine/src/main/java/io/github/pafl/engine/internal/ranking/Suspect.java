package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.evidence.Evidence;
import java.util.List;

/**
 * A ranked block with all that is known about it.
 *
 * @param evidence every finding, whether or not the technique weighed it
 * @param reasons those that moved it, the most telling first. There is one at least.
 */
public record Suspect(Place place, List<Evidence> evidence, List<Evidence> reasons) {
  public Evidence reason() {
    return reasons.get(0);
  }

  public Suspect at(Place other) {
    return new Suspect(other, evidence, reasons);
  }
}
