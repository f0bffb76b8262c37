package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.method.slice.Slice;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The slice of one failure.
 *
 * @param partial whether the wrong output depends on more than its trace kept
 * @param reachesMain false if the trace could not follow the wrong output into main code
 * @param lines in the order of the ranking
 * @param pruned those that survive pruning, by confidence and then by distance
 * @param chain to its best line or, if it has none, to where the wrong value was made
 * @param chains to the top suspects, by block
 * @param ofChecks one for each assertion, if several of the test have failed
 */
public record SliceView(
    TestResult test,
    Slice.Criterion criterion,
    boolean partial,
    boolean reachesMain,
    List<RankedLine> lines,
    List<RankedLine> pruned,
    Chain chain,
    Map<Integer, Chain> chains,
    List<Chain> ofChecks) {

  /** The chain of a wrong value, from the assertion back. */
  public record Chain(TestResult test, List<Step> steps) {
    /** "From FareTest.bulk back to Fare.java:9". */
    public String title() {
      return "From "
          + Failure.cut(test.shortName(), 160)
          + " back to "
          + steps.get(steps.size() - 1).location();
    }
  }

  /**
   * What one line did with it.
   *
   * @param file null if its source is not at hand
   * @param name the variable or the expression
   * @param value "" if there is none or values are left out
   * @param fileName with as much of its path as tells it from others
   * @param omitted the first of the steps that are left out between this one and the next
   * @param omittedAfter how many those are
   * @param clears the blocks that leave the slice if its value is right, or null if that is unknown
   */
  public record Step(
      @Nullable SourceFile file,
      String fileName,
      int line,
      String text,
      String name,
      String value,
      String sentence,
      List<Step> omitted,
      int omittedAfter,
      @Nullable List<Integer> clears) {
    public Step omitting(List<Step> first, int count) {
      return new Step(file, fileName, line, text, name, value, sentence, first, count, clears);
    }

    public Step clearing(@Nullable List<Integer> blocks) {
      return new Step(
          file, fileName, line, text, name, value, sentence, omitted, omittedAfter, blocks);
    }

    public String location() {
      return fileName + ":" + line;
    }
  }

  /** What was followed back, to start a sentence with. */
  public String subject() {
    return switch (criterion) {
      case VALUE -> "The wrong value";
      case CHECK -> "What the check found";
      case EXCEPTION -> "The exception";
      case PATH -> "The path that the call took";
    };
  }

  /** Says, of a slice that holds no main code, that this clears nothing. */
  public String elsewhere() {
    List<Step> steps = chain.steps();
    return "PAFL could not follow what went wrong in "
        + test.shortName()
        + " back into main code"
        + (steps.isEmpty() ? "" : ", and lost track at " + steps.get(steps.size() - 1).location())
        + ". The cause may still be there, if a framework, a file or another thread carried it, or else in the test, a resource or a dependency.";
  }
}
