package io.github.pafl.engine.internal.ranking.evidence;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * States what investigations found. A clue's strength is its mean over the failures that have any.
 */
public final class FindingEvidence {
  private record Subject(EvidenceKind kind, int block) {}

  private FindingEvidence() {}

  /** Of one failure's clues of one kind on one line, the first counts. */
  public static List<Evidence> of(List<List<Evidence>> byFailure) {
    MeanEvidence mean =
        new MeanEvidence((int) byFailure.stream().filter(clues -> !clues.isEmpty()).count());
    for (List<Evidence> clues : byFailure) {
      Set<Subject> seen = new HashSet<>();
      clues.stream()
          .sorted(Comparator.comparing(Evidence::kind))
          .filter(clue -> seen.add(new Subject(clue.kind(), clue.block())))
          .forEach(clue -> mean.add(clue.kind(), clue.block(), clue.strength(), clue.text()));
    }
    return mean.all();
  }
}
