package io.github.pafl.engine.internal.ranking.evidence;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Averages what each failure says about a block. The words are those of the strongest finding. */
public final class MeanEvidence {
  private record Key(int block, EvidenceKind kind) {}

  private record Sum(double total, double best, String text) {}

  private final Map<Key, Sum> found = new LinkedHashMap<>();
  private final int failures;

  public MeanEvidence(int failures) {
    this.failures = failures;
  }

  public void add(EvidenceKind kind, int block, double strength, String text) {
    found.merge(
        new Key(block, kind),
        new Sum(strength, strength, text),
        (old, next) ->
            new Sum(
                old.total + next.total,
                Math.max(old.best, next.best),
                next.best > old.best ? next.text : old.text));
  }

  public List<Evidence> all() {
    return found.entrySet().stream()
        .map(
            entry ->
                new Evidence(
                    entry.getKey().kind,
                    entry.getKey().block,
                    entry.getValue().total / failures,
                    entry.getValue().text))
        .toList();
  }
}
