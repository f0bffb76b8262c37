package io.github.pafl.engine.internal.perturb;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * States what experiments found. A finding's strength is the share of the failures that have it.
 */
public final class ExperimentEvidence {
  private record Key(int block, EvidenceKind kind) {}

  private final Map<Key, Evidence> found = new LinkedHashMap<>();
  private final int failures;

  private ExperimentEvidence(int failures) {
    this.failures = failures;
  }

  /** By the names of their tests. */
  public static List<Evidence> of(List<Map.Entry<String, Perturbation>> all) {
    ExperimentEvidence evidence = new ExperimentEvidence(all.size());
    all.forEach(entry -> evidence.add(entry.getKey(), entry.getValue()));
    return List.copyOf(evidence.found.values());
  }

  private void add(String test, Perturbation perturbation) {
    perturbation
        .relevant()
        .lines()
        .keySet()
        .forEach(
            block ->
                add(
                    EvidenceKind.RELEVANT_SLICE,
                    block,
                    "affected what went wrong in " + test + ", or could have"));
    Perturbation.InducingInput input = perturbation.input();
    if (input != null) {
      input
          .chop()
          .forEach(
              block ->
                  add(
                      EvidenceKind.INPUT_CHOP,
                      block,
                      "carries the input that induces the failure: " + input.text()));
    }
    if (input != null || !perturbation.critical().isEmpty()) {
      perturbation
          .candidates()
          .forEach(
              block ->
                  add(
                      EvidenceKind.FAULT_CANDIDATE,
                      block,
                      "is in every slice that the experiments on " + test + " gave"));
    }
    Map<Integer, String> predicates = new TreeMap<>();
    perturbation
        .critical()
        .forEach(
            critical ->
                critical
                    .predicates()
                    .forEach(block -> predicates.putIfAbsent(block, critical.text())));
    predicates.forEach((block, text) -> add(EvidenceKind.CRITICAL_PREDICATE, block, text));
  }

  private void add(EvidenceKind kind, int block, String text) {
    found.merge(
        new Key(block, kind),
        new Evidence(kind, block, 1.0 / failures, text),
        (first, next) ->
            new Evidence(kind, block, first.strength() + next.strength(), first.text()));
  }
}
