package io.github.pafl.engine.internal.ranking.evidence;

import io.github.pafl.engine.internal.method.flow.Structure;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Where a fault shows, or where an edit hides it, is often a few lines from the fault. So such
 * evidence counts for its whole method.
 */
public final class MethodEvidence {
  private MethodEvidence() {}

  public static List<Evidence> of(List<Evidence> known, Structure structure) {
    return Stream.concat(
            spread(known, Set.of(EvidenceKind.STACK_TRACE), structure)
                .map(
                    each ->
                        new Evidence(
                            EvidenceKind.STACK_METHOD,
                            each.getKey(),
                            each.getValue(),
                            "is in a method that is on a failure's stack trace")),
            spread(known, Set.of(EvidenceKind.MENDING_EDIT, EvidenceKind.BREAKING_EDIT), structure)
                .map(
                    each ->
                        new Evidence(
                            EvidenceKind.MENDING_METHOD,
                            each.getKey(),
                            each.getValue(),
                            "is in a method where a small edit makes a failing test pass")))
        .toList();
  }

  /** For each block, the greatest strength of those kinds in its method. */
  private static Stream<Map.Entry<Integer, Double>> spread(
      List<Evidence> known, Set<EvidenceKind> kinds, Structure structure) {
    Map<Integer, Double> strengths = new TreeMap<>();
    for (Evidence item : known) {
      if (kinds.contains(item.kind())) {
        structure.at(item.block()).stream()
            .flatMap(line -> line.method().blocks().stream())
            .filter(block -> block >= 0)
            .forEach(block -> strengths.merge(block, item.strength(), Math::max));
      }
    }
    return strengths.entrySet().stream();
  }
}
