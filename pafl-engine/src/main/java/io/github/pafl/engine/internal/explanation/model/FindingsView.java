package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

  /**
   * What the console has room for: that which was found, and that tells more than the ranking does.
   */
  public List<String> highlights() {
    Set<String> kinds = new HashSet<>();
    return findings.stream()
        .filter(
            row ->
                row.found
                    && !row.is(EvidenceKind.RELEVANT_SLICE)
                    && !row.is(EvidenceKind.FAULT_CANDIDATE)
                    && kinds.add(row.kind))
        .map(Row::text)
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

  /** What was tried, and how much of it showed nothing. */
  public String tally() {
    int stopped = STOPPED.stream().mapToInt(this::count).sum();
    return (tried() == 0
            ? ""
            : "PAFL ran the test "
                + Warnings.count(tried(), "time")
                + ", with the code or the input changed. ")
        + (stopped == 0 ? "" : stopped + " of those changes only broke something else. ")
        + (count(Outcome.BLOCKED) == 0
            ? ""
            : "It stopped "
                + count(Outcome.BLOCKED)
                + " before a file, a program or the network was touched. ")
        + (untried() == 0
            ? ""
            : "Time ran out with " + untried() + " left to try: a larger pafl.budget would go on.");
  }
}
