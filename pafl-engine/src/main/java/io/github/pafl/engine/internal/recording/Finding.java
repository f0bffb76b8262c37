package io.github.pafl.engine.internal.recording;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.experiment.Potential;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One thing that an investigation has found out about one failure. */
public sealed interface Finding {
  /**
   * Lines that a finding makes more suspect.
   *
   * @param reason completes "this line ..."
   */
  record Clue(List<Location> lines, Wording reason) {
    public static final Clue NONE = new Clue(List.of(), Wording.NONE);
  }

  /**
   * What a search came to, which the report lists under the failure's experiments.
   *
   * @param found false if the sentence says why there is nothing to show
   * @param places what it is about
   * @param slice the lines that depend on those places, or that they depend on
   */
  record Result(
      String kind,
      boolean found,
      Wording sentence,
      List<Location> places,
      List<Location> slice,
      Clue clue)
      implements Finding {
    /** The kind of the one that tells what small edits came to. */
    public static final String EDITS = "mutation";

    public Result suspecting(List<Location> lines, Wording reason) {
      return new Result(kind, found, sentence, places, slice, new Clue(lines, reason));
    }
  }

  /** The failure's cause, which the report leads with. */
  record Explanation(String kind, Cause cause, Clue clue) implements Finding {
    public Explanation suspecting(List<Location> lines, Wording reason) {
      return new Explanation(kind, cause, new Clue(lines, reason));
    }
  }

  /** It bears on the ranking, and is not shown on its own. */
  record Suspicion(String kind, Clue clue) implements Finding {}

  /** Where the value that the test expects is written, if that is not in its assertion. */
  record Expected(Location place) implements Finding {
    static final String KIND = "expected";

    @Override
    public String kind() {
      return KIND;
    }

    @Override
    public Clue clue() {
      return new Clue(List.of(place), Wording.NONE);
    }
  }

  /** A new trace of the failure. It speaks through the slices that are taken from it. */
  record Traced(StoredTrace trace) implements Finding {}

  /**
   * The trace of a run of the same test that passed.
   *
   * @param firstDifference the node of the failure's own trace at which the two runs part
   */
  record Passing(StoredTrace trace, int firstDifference) implements Finding {}

  /** One step on the way from the cause to the failure. */
  record Step(Location place, Wording text) implements Finding {
    static final String KIND = "because";

    @Override
    public String kind() {
      return KIND;
    }

    @Override
    public Clue clue() {
      return new Clue(List.of(place), text);
    }
  }

  /** A sentence that is worth reading, whatever the cause is. */
  record Remark(Wording text) implements Finding {
    static final String KIND = "remark";

    @Override
    public String kind() {
      return KIND;
    }

    @Override
    public Clue clue() {
      return new Clue(List.of(), text);
    }
  }

  /** How many of a search's experiments have ended in each way. */
  record Counts(Map<Outcome, Integer> experiments) implements Finding {
    public Counts {
      experiments = Map.copyOf(experiments);
    }
  }

  /** Dependences between the nodes of the failure's latest trace, beyond those that the run had. */
  record Dependences(List<Potential> potential) implements Finding {}

  /** As ranking.json spells it. Where a kind of evidence has this name, the clue counts as that. */
  default String kind() {
    return "";
  }

  default Clue clue() {
    return Clue.NONE;
  }

  static Result of(String kind, Wording sentence, List<Location> places, List<Location> slice) {
    return new Result(kind, true, sentence, places, slice, Clue.NONE);
  }

  static Result missing(String kind, Wording why) {
    return new Result(kind, false, why, List.of(), List.of(), Clue.NONE);
  }

  static Explanation of(Cause cause) {
    return of(cause.kind(), cause);
  }

  static Explanation of(String kind, Cause cause) {
    return new Explanation(kind, cause, Clue.NONE);
  }

  static Traced of(StoredTrace trace) {
    return new Traced(trace);
  }

  static Suspicion suspecting(String kind, Location line, Wording reason) {
    return new Suspicion(kind, new Clue(List.of(line), reason));
  }

  /** The findings of one type, in their order. */
  static <T extends Finding> Stream<T> among(List<Finding> findings, Class<T> type) {
    return findings.stream().filter(type::isInstance).map(type::cast);
  }

  /** The same in other words, for a copy that must not show some values. */
  default Finding reworded(UnaryOperator<Wording> words, UnaryOperator<Cause> causes) {
    Clue clue = new Clue(clue().lines, words.apply(clue().reason));
    if (this instanceof Result result) {
      return new Result(
          kind(), result.found, words.apply(result.sentence), result.places, result.slice, clue);
    } else if (this instanceof Explanation explanation) {
      return new Explanation(kind(), causes.apply(explanation.cause), clue);
    }
    return this instanceof Step || this instanceof Remark || this instanceof Suspicion
        ? of(kind(), clue)
        : this;
  }

  /** The finding that consists of a clue alone. */
  static Finding of(String kind, Clue clue) {
    return switch (kind) {
      case Expected.KIND -> new Expected(clue.lines.get(0));
      case Step.KIND -> new Step(clue.lines.get(0), clue.reason);
      case Remark.KIND -> new Remark(clue.reason);
      default -> new Suspicion(kind, clue);
    };
  }
}
