package io.github.pafl.engine.internal.recording;

import io.github.pafl.agent.internal.journal.Outcome;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One invocation of a test.
 *
 * @param reported whether this run's XML has it, which a JVM that ends early prevents
 * @param coverage null where it is not known
 */
public record TestResult(
    TestId id,
    Outcome verdict,
    boolean reported,
    Failure failure,
    @Nullable Coverage coverage,
    Position position) {
  public TestResult(
      TestId id, Outcome verdict, boolean reported, Failure failure, @Nullable Coverage coverage) {
    this(id, verdict, reported, failure, coverage, Position.UNKNOWN);
  }

  public TestResult with(TestId other) {
    return new TestResult(other, verdict, reported, failure, coverage, position);
  }

  public TestResult with(Failure other) {
    return new TestResult(id, verdict, reported, other, coverage, position);
  }

  public TestResult with(UnaryOperator<Coverage> renumbering) {
    return coverage == null
        ? this
        : new TestResult(id, verdict, reported, failure, renumbering.apply(coverage), position);
  }

  /** Whether it passed, in this run or in an earlier one that still holds. */
  public boolean countsAsPassing() {
    return verdict == Outcome.PASSED || verdict == Outcome.REUSED;
  }

  /** Whether it passed or failed, and so would count in a ranking, but has no coverage. */
  public boolean lacksCoverage() {
    return coverage == null && (verdict == Outcome.PASSED || verdict == Outcome.FAILED);
  }

  /** For a reader, who must know with which arguments a test has run. */
  public String shortName() {
    return id.shortName() + (failure.arguments().isEmpty() ? "" : " (" + failure.arguments() + ")");
  }
}
