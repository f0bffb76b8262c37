package io.github.pafl.engine.internal.explanation.model;

import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the investigations of one failure found, and why they did not find the rest.
 *
 * @param counts how many experiments ended in each way
 */
public record FindingsView(TestResult test, Map<Outcome, Integer> counts, List<Row> findings) {
  /** The outcomes that say nothing of the change that was tried. */
  public static final List<Outcome> STOPPED =
      List.of(Outcome.HUNG, Outcome.CRASHED, Outcome.BLOCKED);

  /**
   * One finding, or the lack of one.
   *
   * @param places all that it is about, in any file
   * @param lines the ranked ones among them
   * @param slice those of the slice that it gives
   */
  public record Row(
      String kind,
      boolean found,
      String text,
      List<Place> places,
      List<RankedLine> lines,
      List<RankedLine> slice) {
    public boolean is(EvidenceKind other) {
      return kind.equals(Names.of(other));
    }
  }

  /** A location, with its file as reports name it. */
  public record Place(String file, int line, int endLine) {
    public String label() {
      return file + ":" + line + (endLine == line ? "" : "-" + endLine);
    }
  }

  /** The sentences, each once, with no more than so many of one kind. */
  public List<String> sentences(int ofOneKind) {
    Map<String, Integer> seen = new HashMap<>();
    return findings.stream()
        .filter(finding -> seen.merge(finding.kind(), 1, Integer::sum) <= ofOneKind)
        .map(Row::text)
        .distinct()
        .toList();
  }

  public int count(Outcome outcome) {
    return counts.getOrDefault(outcome, 0);
  }

  public int untried() {
    return count(Outcome.NOT_RUN);
  }

  public int tried() {
    return counts.values().stream().mapToInt(Integer::intValue).sum() - untried();
  }

  /** "12 experiments, 1 hung, 3 left untried". */
  public String tally() {
    return Warnings.count(tried(), "experiment")
        + STOPPED.stream()
            .filter(outcome -> count(outcome) > 0)
            .map(outcome -> ", " + count(outcome) + " " + Names.of(outcome))
            .collect(joining())
        + (untried() == 0 ? "" : ", " + untried() + " left untried");
  }
}
