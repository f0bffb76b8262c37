package io.github.pafl.engine.internal.ranking;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.ranking.evidence.Evidence;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** In a small case, what any reader would expect of the order holds, whatever the weights are. */
final class ClearCases {
  /** The most suspects that a small case has. */
  private static final int SMALL = 20;

  private static final int FEW = 3;
  private static final double GAP = 0.1;

  private final Map<Integer, List<Evidence>> byBlock;
  private final Map<Integer, Double> sums;
  private final Map<Integer, EvidenceKind> moved = new HashMap<>();

  private ClearCases(Map<Integer, List<Evidence>> byBlock, Map<Integer, Double> sums) {
    this.byBlock = byBlock;
    this.sums = sums;
  }

  /** Changes the sums, and gives the reason for each block that it moved. */
  static Map<Integer, EvidenceKind> settle(
      Map<Integer, List<Evidence>> byBlock, Map<Integer, Double> sums) {
    ClearCases cases = new ClearCases(byBlock, sums);
    if (byBlock.size() <= SMALL) {
      cases.sink(EvidenceKind.PROVED_CORRECT, EvidenceKind.PRUNED_SLICE);
      cases.sink(EvidenceKind.OUTSIDE_SLICE, EvidenceKind.BACKWARD_SLICE);
      cases.lift(EvidenceKind.ONLY_FAILING, FEW);
      cases.lift(EvidenceKind.CRITICAL_PREDICATE, 1);
    }
    return cases.moved;
  }

  /** Puts the blocks of one kind below those of another that coverage suspects as much. */
  private void sink(EvidenceKind kind, EvidenceKind above) {
    for (int block : having(kind)) {
      double limit =
          having(above).stream()
              .filter(
                  other ->
                      strength(other, EvidenceKind.COVERAGE)
                          >= strength(block, EvidenceKind.COVERAGE))
              .mapToDouble(this::sum)
              .min()
              .orElse(Double.POSITIVE_INFINITY);
      if (sum(block) >= limit && strength(block, EvidenceKind.CHANGED) == 0) {
        sums.put(block, limit - GAP);
        moved.put(block, kind);
      }
    }
  }

  /** Raises the blocks of a kind above all others, if they are so few, and keeps their order. */
  private void lift(EvidenceKind kind, int most) {
    List<Integer> blocks =
        having(kind).stream()
            .filter(
                block ->
                    strength(block, EvidenceKind.OUTSIDE_SLICE)
                                + strength(block, EvidenceKind.PROVED_CORRECT)
                            == 0
                        || kind == EvidenceKind.CRITICAL_PREDICATE)
            .toList();
    double others =
        sums.keySet().stream()
            .filter(block -> !blocks.contains(block))
            .mapToDouble(this::sum)
            .max()
            .orElse(Double.NEGATIVE_INFINITY);
    double shortfall = others - blocks.stream().mapToDouble(this::sum).min().orElse(0);
    if (blocks.size() <= most && shortfall >= 0) {
      blocks.forEach(
          block -> {
            sums.put(block, sum(block) + shortfall + GAP);
            moved.put(block, kind);
          });
    }
  }

  private List<Integer> having(EvidenceKind kind) {
    return byBlock.keySet().stream().filter(block -> strength(block, kind) > 0).toList();
  }

  private double sum(int block) {
    return requireNonNull(sums.get(block));
  }

  private double strength(int block, EvidenceKind kind) {
    return requireNonNull(byBlock.get(block)).stream()
        .filter(item -> item.kind() == kind)
        .mapToDouble(Evidence::strength)
        .sum();
  }
}
