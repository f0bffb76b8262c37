package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.Provenance;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.warning.Warnings;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/**
 * When, and from which commit, the tests of a report ran.
 *
 * @param starts of the executions for which that is known, the earliest first
 */
public record TestsRan(List<Instant> starts, List<String> commits) {
  public static final TestsRan UNKNOWN = new TestsRan(List.of(), List.of());

  private static final int SHORT_ID = 10;

  /** Leaves out the recordings that only lend passing tests to this run. */
  public static TestsRan of(List<Recording> recordings) {
    List<Provenance> own =
        recordings.stream()
            .filter(
                recording ->
                    recording.tests().stream().anyMatch(test -> test.verdict() != Outcome.REUSED))
            .map(Recording::provenance)
            .toList();
    return new TestsRan(
        own.stream().map(Provenance::started).filter(Objects::nonNull).sorted().toList(),
        own.stream()
            .map(Provenance::commit)
            .filter(commit -> !commit.isEmpty())
            .distinct()
            .toList());
  }

  public Instant first() {
    return starts.get(0);
  }

  public Instant last() {
    return starts.get(starts.size() - 1);
  }

  /** It holds only digits, letters and punctuation that no format acts on. */
  public String sentence() {
    if (starts.isEmpty()) {
      return "The data does not say when the tests ran, or from which commit.";
    }
    String when =
        spelled(first()).equals(spelled(last()))
            ? "at " + spelled(first())
            : "between " + spelled(first()) + " and " + spelled(last());
    List<String> ids =
        commits.stream()
            .map(id -> id.replaceAll("[^0-9a-f]", ""))
            .map(id -> id.substring(0, Math.min(SHORT_ID, id.length())))
            .toList();
    return "The tests started "
        + when
        + (ids.isEmpty()
            ? ", from no known Git commit."
            : ", with "
                + (ids.size() == 1 ? "commit " : "the commits ")
                + Warnings.some(ids)
                + " checked out.");
  }

  /** To the minute. */
  static String spelled(Instant time) {
    return time.toString().substring(0, "2000-01-01T00:00".length()).replace('T', ' ') + " UTC";
  }
}
