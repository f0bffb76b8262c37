package io.github.pafl.engine.internal.ranking.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FindingEvidenceTest {
  @Test
  void aCriticalPredicateCountsForLessWhereEditsWereTried() {
    Evidence forced = new Evidence(EvidenceKind.CRITICAL_PREDICATE, 1, 1, "");
    Evidence edit = new Evidence(EvidenceKind.MOVING_EDIT, 2, 1, "");

    assertThat(FindingEvidence.of(List.of(List.of(forced)))).containsExactly(forced);
    assertThat(FindingEvidence.of(List.of(List.of(forced, edit))))
        .map(Evidence::strength)
        .containsExactly(0.4, 1.0);
  }
}
