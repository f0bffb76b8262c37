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
    }
    return findings.all();
  }
}
