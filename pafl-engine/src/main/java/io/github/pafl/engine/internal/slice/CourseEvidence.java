package io.github.pafl.engine.internal.slice;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.evidence.MeanEvidence;
import java.util.List;

/** States how a line fared in the failing runs. A finding's strength is its mean over them. */
public final class CourseEvidence {
  private CourseEvidence() {}

  public static List<Evidence> of(List<SlicedFailure> failures) {
    MeanEvidence findings = new MeanEvidence(failures.size());
    for (SlicedFailure failure : failures) {
      Course course = failure.course();
      String test = failure.test();
      course
          .early()
          .forEach(
              block ->
                  findings.add(
                      EvidenceKind.RAN_EARLIER,
                      block,
                      course.late().contains(block) ? 0.5 : 1,
                      "had run already for an assertion that held in " + test));
      course
          .unusual()
          .forEach(
              block ->
                  findings.add(
                      EvidenceKind.UNUSUAL_VALUE,
                      block,
                      1,
                      "works on a null, negative or extreme value from " + test));
      course
          .runs()
          .forEach(
              (block, runs) -> {
                if (runs > 1) {
                  findings.add(
                      EvidenceKind.REPEATED,
                      block,
                      1 - 1 / (1 + Math.log(runs)),
                      "is routine: it ran " + runs + " times in " + test);
                }
              });
    }
    return findings.all();
  }
}
