package io.github.pafl.engine.internal.ranking.evidence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Suspects the lines on a failure's stack, the more the nearer they are to the throw: the n-th
 * distinct line from the root cause has the strength 1/n, averaged over all failures.
 */
public final class StackTraceEvidence {
  private StackTraceEvidence() {}

  public static List<Evidence> of(List<FailureStack> failures) {
    Map<Integer, List<Sighting>> sightings = new TreeMap<>();
    for (FailureStack failure : failures) {
      Set<Integer> seen = new HashSet<>();
      for (FailureStack.Thrown thrown : failure.thrown()) {
        boolean innermost = true;
        for (int block : thrown.blocks()) {
          if (seen.add(block)) {
            sightings
                .computeIfAbsent(block, b -> new ArrayList<>())
                .add(new Sighting(failure.test(), thrown, innermost, seen.size()));
          }
          innermost = false;
        }
      }
    }
    List<Evidence> evidence = new ArrayList<>();
    sightings.forEach((block, all) -> evidence.add(summarize(block, all, failures.size())));
    return evidence;
  }

  private static Evidence summarize(int block, List<Sighting> sightings, int failures) {
    double strength = sightings.stream().mapToDouble(s -> 1.0 / s.depth()).sum() / failures;
    Sighting nearest =
        Collections.min(
            sightings, Comparator.comparingInt(Sighting::depth).thenComparing(Sighting::test));
    int others = sightings.size() - 1;
    String more =
        others == 0
            ? ""
            : ", and is on the stack of " + others + " other failure" + (others == 1 ? "" : "s");
    return new Evidence(EvidenceKind.STACK_TRACE, block, strength, nearest.describe() + more);
  }

  private record Sighting(String test, FailureStack.Thrown thrown, boolean innermost, int depth) {
    String describe() {
      if (thrown.type().isEmpty()) {
        return "was running in " + test + " when the JVM ended";
      }
      String type = thrown.type().substring(thrown.type().lastIndexOf('.') + 1);
      if (thrown.isTimeout()) {
        return "was running in " + test + " when its time ran out";
      }
      String verb =
          !innermost
              ? "made a call that led to "
              : thrown.direct() ? "threw " : "made the call that threw ";
      return verb + type + " in " + test;
    }
  }
}
