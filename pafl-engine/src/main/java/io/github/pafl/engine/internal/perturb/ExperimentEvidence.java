package io.github.pafl.engine.internal.perturb;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.evidence.MeanEvidence;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** States what experiments found. A finding's strength is its mean over the failures. */
public final class ExperimentEvidence {
  private ExperimentEvidence() {}

  /** By the names of their tests. */
  public static List<Evidence> of(List<Map.Entry<String, Perturbation>> all) {
    MeanEvidence findings = new MeanEvidence(all.size());
    all.forEach(entry -> add(entry.getKey(), entry.getValue(), findings));
    return findings.all();
  }

  private static void add(String test, Perturbation perturbation, MeanEvidence findings) {
    perturbation
        .relevant()
        .lines()
        .keySet()
        .forEach(
            block ->
                findings.add(
                    EvidenceKind.RELEVANT_SLICE,
                    block,
                    1,
                    "affected what went wrong in " + test + ", or could have"));
    Perturbation.InducingInput input = perturbation.input();
    if (input != null) {
      input
          .chop()
          .forEach(
              block ->
                  findings.add(
                      EvidenceKind.INPUT_CHOP,
                      block,
                      1,
                      "carries what induces the failure: " + input.text()));
    }
    if (input != null || !perturbation.critical().isEmpty()) {
      perturbation
          .candidates()
          .forEach(
              block ->
                  findings.add(
                      EvidenceKind.FAULT_CANDIDATE,
                      block,
                      1,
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
    predicates.forEach(
        (block, text) -> findings.add(EvidenceKind.CRITICAL_PREDICATE, block, 1, text));
  }
}
