package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.perturb.Response;
import io.github.pafl.maven.internal.recording.Experiments;
import io.github.pafl.maven.internal.settings.Names;
import io.github.pafl.maven.internal.warning.Warnings;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the experiments on one failure found, and why they did not find the rest. */
public record ExperimentView(Experiments counts, List<Finding> findings) {
  /**
   * One finding, or the lack of one.
   *
   * @param lines those that it is about
   * @param slice those of the slice that it gives
   */
  public record Finding(
      EvidenceKind kind,
      boolean found,
      String text,
      List<RankedLine> lines,
      List<RankedLine> slice) {
    public static Finding missing(EvidenceKind kind, String why) {
      return new Finding(kind, false, why, List.of(), List.of());
    }
  }

  /** The sentences, each once, with no more than so many of one kind. */
  public List<String> sentences(int ofOneKind) {
    Map<EvidenceKind, Integer> seen = new EnumMap<>(EvidenceKind.class);
    return findings.stream()
        .filter(finding -> seen.merge(finding.kind(), 1, Integer::sum) <= ofOneKind)
        .map(Finding::text)
        .distinct()
        .toList();
  }

  public long untried() {
    return counts.untriedSingles() + counts.count(Response.UNTRIED);
  }

  /** "12 experiments, 1 hung, 3 left untried". */
  public String tally() {
    StringBuilder text = new StringBuilder(Warnings.count(counts.tried(), "experiment"));
    for (Response response : List.of(Response.HUNG, Response.CRASHED, Response.BLOCKED)) {
      text.append(
          counts.count(response) == 0
              ? ""
              : ", " + counts.count(response) + " " + Names.of(response));
    }
    return text + (untried() == 0 ? "" : ", " + untried() + " left untried");
  }
}
