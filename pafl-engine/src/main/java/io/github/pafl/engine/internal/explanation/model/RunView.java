package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.method.debug.Questions;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A failing run in words, to step through. Steps and calls name each other by their indexes, or by
 * -1 for none.
 *
 * @param number starts the ids of its calls
 * @param leftOut how many steps are not among these
 * @param whole false if the start of the run was not recorded, or is too far back
 * @param firstDifference the step at which it parts from a run that passed
 */
public record RunView(
    TestResult test,
    int number,
    List<Call> calls,
    List<Step> steps,
    int leftOut,
    boolean whole,
    int firstDifference) {
  /**
   * One running method.
   *
   * @param id names it in an answer, whichever steps are kept
   * @param site the parent's step at which it was made
   * @param method as in "Rider.share"
   * @param qualified as in "transit.Rider.share", or "transit.Rider.new" for a constructor
   * @param text as in "share(900)"
   * @param receiver "" if it has none, or that is not known
   * @param result as in "returned 630", or ""
   * @param effects what it changed for later code, as in "size = 3"
   * @param asserted whether the test checked this very result, and found it wrong
   */
  public record Call(
      String id,
      int parent,
      int site,
      String method,
      String qualified,
      String text,
      String receiver,
      String result,
      List<String> effects,
      boolean asserted,
      Questions.Call span) {
    /** The last of the effects, if there are more. */
    public static final String MORE = "...";

    /** "share(900) returned 630 for Rider{percent=70}". */
    public String sentence() {
      return (text + " " + result).strip()
          + (receiver.isEmpty() ? "" : " for " + receiver)
          + (effects.isEmpty()
              ? ""
              : (result.isEmpty() ? "" : ", and") + " did this: " + String.join("; ", effects));
    }
  }

  /**
   * A stretch of one line in one call.
   *
   * @param block -1 if its line is not ranked
   * @param turn how often the call has begun this line, from 1
   * @param cause the step because of which it ran
   * @param skipped how many steps are left out just before it
   * @param prior its chance of being the faulty step
   */
  public record Step(
      int call,
      Source source,
      int line,
      int block,
      int turn,
      int cause,
      int skipped,
      boolean sliced,
      double prior,
      List<Value> values) {}

  /** A file, with no lines if it is not at hand. */
  public record Source(String label, @Nullable SourceFile file, List<String> lines) {}

  /**
   * What a step used, made or decided.
   *
   * @param origin the step that made it, unless that is this one
   * @param full more of it than the text has, or ""
   * @param passing what a run that passed had in its place, or "" unless that differs
   */
  public record Value(String text, int origin, String full, String passing) {}

  /** Whether some step is of this line. */
  public boolean has(RankedLine line) {
    return steps.stream().anyMatch(step -> step.block == line.block());
  }

  public Questions questions() {
    return new Questions(
        calls.stream().map(Call::span).toList(),
        steps.stream().mapToInt(Step::block).toArray(),
        steps.stream().mapToDouble(Step::prior).toArray());
  }

  /** Those of some answers that are about this run, by the indexes of their calls. */
  public Map<Integer, Questions.Answer> among(Map<String, Questions.Answer> answers) {
    Map<Integer, Questions.Answer> own = new TreeMap<>();
    for (int index = 0; index < calls.size(); index++) {
      Questions.Answer answer = answers.get(calls.get(index).id);
      if (answer != null) {
        own.put(index, answer);
      }
    }
    return own;
  }
}
