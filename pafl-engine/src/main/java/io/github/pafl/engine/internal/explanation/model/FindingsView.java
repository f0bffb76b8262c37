package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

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
   * What a reader can act on. The outcome of the small edits comes first, even if none helped. The
   * slices and the candidates are in the ranking already.
   */
  public List<Row> worthReading() {
    Stream<Row> outcome = findings.stream().filter(row -> row.kind.equals(Finding.Result.EDITS));
    Stream<Row> found =
        findings.stream()
            .filter(
                row ->
                    row.found
                        && !row.is(EvidenceKind.RELEVANT_SLICE)
                        && !row.is(EvidenceKind.FAULT_CANDIDATE));
    Set<String> texts = new HashSet<>();
    List<Row> rows = Stream.concat(outcome, found).filter(row -> texts.add(row.text)).toList();
    // The reason why nothing could be tried is better than silence.
    return rows.isEmpty() && tried() == 0
        ? findings.stream().filter(row -> !row.found).limit(1).toList()
        : rows;
  }

  /** What the console has room for: the first finding of each kind. */
  public List<String> highlights() {
    Set<String> kinds = new HashSet<>();
    return worthReading().stream()
        .filter(row -> (row.found || row.kind.equals(Finding.Result.EDITS)) && kinds.add(row.kind))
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

  /** How much was tried, and what is left. */
  public String tally() {
    return (tried() == 0
            ? ""
            : "PAFL ran the test "
                + Warnings.count(tried(), "time")
                + ", with the code or the input changed. ")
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
