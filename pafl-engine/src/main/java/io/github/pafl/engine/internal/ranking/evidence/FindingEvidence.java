package io.github.pafl.engine.internal.ranking.evidence;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * States what investigations found. A clue's strength is its mean over the failures that have any.
 */
public final class FindingEvidence {
  private record Subject(EvidenceKind kind, int block) {}

  private static final Set<EvidenceKind> OF_EDITS =
      EnumSet.range(EvidenceKind.MENDING_EDIT, EvidenceKind.INERT_EDITS);

  /**
   * Edits of a condition tell most of what forcing it does. This is the ratio of the weights fitted
   * with and without them.
   */
  private static final double PREDICATE_BESIDE_EDITS = 0.4;

  private FindingEvidence() {}

  /** Of one failure's clues of one kind on one line, the first counts. */
  public static List<Evidence> of(List<List<Evidence>> byFailure) {
    MeanEvidence mean =
        new MeanEvidence((int) byFailure.stream().filter(clues -> !clues.isEmpty()).count());
    for (List<Evidence> clues : byFailure) {
      Set<Subject> seen = new HashSet<>();
      boolean edited = clues.stream().anyMatch(clue -> OF_EDITS.contains(clue.kind()));
      clues.stream()
          .sorted(Comparator.comparing(Evidence::kind))
          .filter(clue -> seen.add(new Subject(clue.kind(), clue.block())))
          .forEach(
              clue ->
                  mean.add(
                      clue.kind(),
                      clue.block(),
                      clue.strength()
                          * (edited && clue.kind() == EvidenceKind.CRITICAL_PREDICATE
                              ? PREDICATE_BESIDE_EDITS
                              : 1),
                      clue.text()));
    }
    return mean.all();
  }
}
