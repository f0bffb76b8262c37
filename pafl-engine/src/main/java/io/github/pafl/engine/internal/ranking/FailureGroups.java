package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tells whether failures that shared code could all explain do have one fault. They have if their
 * own evidence points to the same lines more than chance would.
 */
final class FailureGroups {
  /** Each is weighed on its own, so more kinds of failure stay together. */
  private static final int MAX_KINDS = 8;

  /** The odds that two failures of one build have one fault, before their evidence is seen. */
  private static final double ODDS = 2;

  /** Groups of failures, and the chance that each has a fault of its own. */
  record Split(List<List<FailureFacts>> groups, double chance) {}

  private record Kind(IndexSet ran, String symptom) {}

  private FailureGroups() {}

  /**
   * Empty if all point to one fault. The function gives each block's share of the odds, if some
   * failures were the only ones.
   */
  static Optional<Split> of(
      List<FailureFacts> failures, Function<List<FailureFacts>, double[]> sharesFor) {
    List<List<FailureFacts>> kinds =
        List.copyOf(
            failures.stream()
                .collect(
                    Collectors.groupingBy(
                        failure -> new Kind(failure.ran(), failure.symptom()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    if (kinds.size() < 2
        || kinds.size() > MAX_KINDS
        || failures.stream().anyMatch(failure -> failure.ran().isEmpty())) {
      return Optional.empty();
    }
    List<double[]> shares = kinds.stream().map(sharesFor).toList();
    int[] group = IntStream.range(0, kinds.size()).toArray();
    double closest = 0;
    for (int one = 0; one < group.length; one++) {
      for (int other = 0; other < one; other++) {
        double agreement = agreement(shares.get(one), shares.get(other));
        if (agreement >= 1 || areAlike(kinds.get(one).get(0), kinds.get(other).get(0))) {
          int from = group[one];
          int to = group[other];
          Arrays.setAll(group, each -> group[each] == from ? to : group[each]);
        } else {
          closest = Math.max(closest, agreement);
        }
      }
    }
    List<List<FailureFacts>> groups =
        List.copyOf(
            IntStream.range(0, group.length)
                .boxed()
                .collect(
                    Collectors.groupingBy(
                        each -> group[each],
                        TreeMap::new,
                        Collectors.flatMapping(
                            each -> kinds.get(each).stream(), Collectors.toList())))
                .values());
    return groups.size() == 1
        ? Optional.empty()
        : Optional.of(new Split(groups, 1 / (1 + ODDS * closest)));
  }

  /**
   * The same path, or the same wrong value, unless that is one of the few that any test may get.
   */
  private static boolean areAlike(FailureFacts one, FailureFacts other) {
    return one.ran().equals(other.ran())
        || (one.symptom().equals(other.symptom())
            && !one.symptom().matches("\\S* (|true|false|null|0|1)"));
  }

  /** How much likelier the evidence of both is with one faulty line than with one each. */
  private static double agreement(double[] one, double[] other) {
    double same =
        IntStream.range(0, one.length).mapToDouble(block -> one[block] * other[block]).sum();
    return same
        * IntStream.range(0, one.length).filter(block -> one[block] + other[block] > 0).count();
  }
}
