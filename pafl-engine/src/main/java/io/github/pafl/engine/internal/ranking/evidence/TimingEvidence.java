package io.github.pafl.engine.internal.ranking.evidence;

import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.method.slice.LineTiming;
import java.util.Arrays;
import java.util.List;

/** States how a line fared in the failing runs. A finding's strength is its mean over them. */
public final class TimingEvidence {
  private TimingEvidence() {}

  public static List<Evidence> of(List<SlicedFailure> failures, Structure structure) {
    MeanEvidence findings = new MeanEvidence(failures.size());
    for (SlicedFailure failure : failures) {
      LineTiming timing = failure.timing();
      String test = failure.test();
      failure
          .difference()
          .forEach(
              block ->
                  findings.add(
                      EvidenceKind.FIRST_DIFFERENCE,
                      block,
                      1,
                      "ran just as the text began to differ from the expected one in " + test));
      // A loop's own condition goes both ways whenever the loop runs.
      Arrays.stream(timing.bothWays().toArray())
          .filter(block -> !Loops.startsAt(block, structure))
          .forEach(
              block ->
                  findings.add(
                      EvidenceKind.BOTH_WAYS,
                      block,
                      1,
                      "has a condition that went one way and then the other in " + test));
      timing
          .early()
          .forEach(
              block ->
                  findings.add(
                      EvidenceKind.RAN_EARLIER,
                      block,
                      timing.late().contains(block) ? 0.5 : 1,
                      "had already run for an assertion that passed"));
    }
    return findings.all();
  }
}
