package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.ranking.evidence.Evidence;
import java.util.List;

/**
 * What a ranking may use beside the spectrum.
 *
 * @param changes the evidence of version control
 */
public record Facts(
    List<FailureFacts> failures, Structure structure, List<Evidence> changes, SourceFacts source) {
  public static Facts none() {
    return new Facts(List.of(), new Structure(), List.of(), SourceFacts.NONE);
  }

  Facts of(List<FailureFacts> some) {
    return new Facts(some, structure, changes, source);
  }
}
