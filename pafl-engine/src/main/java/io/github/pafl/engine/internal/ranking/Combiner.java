package io.github.pafl.engine.internal.ranking;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds up evidence of different kinds. The weighted sum of a block's strengths is the logarithm of
 * its odds, and its score is those odds over the best block's.
 */
final class Combiner {
  private final Weights weights;
  private final double[] scores;

  /** For each block, the kinds that set it above or below the others, the most telling first. */
  private final Map<Integer, List<EvidenceKind>> reasons = new HashMap<>();

  Combiner(Weights weights, int blockCount) {
    this.weights = weights;
    scores = new double[blockCount];
  }

  /** Takes the evidence of the failures of one fault. A block keeps its best score under any. */
  void add(List<Evidence> evidence) {
    Map<Integer, List<Evidence>> byBlock =
        evidence.stream()
            .collect(Collectors.groupingBy(Evidence::block, TreeMap::new, Collectors.toList()));
    Map<EvidenceKind, Double> means = new EnumMap<>(EvidenceKind.class);
    evidence.forEach(
        item -> means.merge(item.kind(), item.strength() / byBlock.size(), Double::sum));
    Map<Integer, Double> sums = new TreeMap<>();
    byBlock.forEach(
        (block, own) ->
            sums.put(
                block,
                own.stream().mapToDouble(item -> weights.of(item.kind()) * item.strength()).sum()));
    Map<Integer, EvidenceKind> settled = ClearCases.settle(byBlock, sums);
    double best = sums.values().stream().mapToDouble(sum -> sum).max().orElse(0);
    sums.forEach(
        (block, sum) -> {
          if (Math.exp(sum - best) > scores[block]) {
            scores[block] = Math.exp(sum - best);
            reasons.put(
                block,
                Stream.concat(
                        Stream.ofNullable(settled.get(block)),
                        moving(requireNonNull(byBlock.get(block)), means))
                    .distinct()
                    .toList());
          }
        });
  }

  /** A finding moves a line if it has a weight, and is stronger there than on the average line. */
  private Stream<EvidenceKind> moving(List<Evidence> own, Map<EvidenceKind, Double> means) {
    ToDoubleFunction<Evidence> lift =
        item -> weights.of(item.kind()) * (item.strength() - means.getOrDefault(item.kind(), 0.0));
    return own.stream()
        .filter(item -> lift.applyAsDouble(item) * Math.signum(weights.of(item.kind())) > 1e-9)
        .sorted(Comparator.comparingDouble(lift).reversed())
        .map(Evidence::kind);
  }

  double[] scores() {
    return scores;
  }

  /** Those of a block's findings that moved it. If none did, it is there for the first. */
  List<Evidence> reasons(List<Evidence> own) {
    List<Evidence> moving =
        reasons.getOrDefault(own.get(0).block(), List.of()).stream()
            // The counts of tests say what these two say, and more.
            .map(
                kind ->
                    kind == EvidenceKind.EVERY_FAILURE || kind == EvidenceKind.ONLY_FAILING
                        ? EvidenceKind.COVERAGE
                        : kind)
            .distinct()
            .flatMap(kind -> own.stream().filter(item -> item.kind() == kind))
            .toList();
    return moving.isEmpty() ? own.subList(0, 1) : moving;
  }
}
