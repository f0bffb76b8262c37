package io.github.pafl.engine.internal.protocol;

import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.util.List;

/**
 * One way to run tests, which an investigation wants to compare with another: with some edits
 * undone, after other tests, or with a branch forced. Two that are equal share their runs.
 */
public interface Condition {
  /** Its code could not be built, so that all of its tests share this outcome. */
  final class NotBuiltException extends Exception {
    private static final long serialVersionUID = 1;

    final transient TestOutcome outcome;

    public NotBuiltException(TestOutcome outcome) {
      this.outcome = outcome;
    }
  }

  /** Builds its code, if that is needed. The result lasts until another condition's is built. */
  Variant variant() throws NotBuiltException;

  /** The experiment has these tests, and may have others before them. */
  default Experiment experimentOn(Variant variant, List<TestCase> tests, Budget budget) {
    return Experiment.of(variant, tests, Experiment.Observed.NOTHING, budget);
  }

  /** The unchanged code, built and run in the same way. Unchanged code is its own control. */
  default Condition control() {
    return this;
  }

  default boolean isControl() {
    return equals(control());
  }

  /**
   * Whether it runs in a {@linkplain Variant.Fresh#sharesJvm shared JVM}. What an earlier run has
   * left in a library may then decide how a test ends.
   */
  default boolean sharesJvm() {
    return false;
  }

  /** Whether the class has its lines where the build had them. */
  default boolean keepsLinesOf(String className) {
    return true;
  }

  /** Whether a run of a control counts as the build's own failure. */
  default boolean reproduces(TestCase test, TestOutcome outcome) {
    return outcome.reproduces(test);
  }

  /**
   * Whether an outcome counts although other failing tests ran too. If not, the test runs alone.
   */
  default boolean countsBesideOthers(TestCase test, TestOutcome outcome) {
    return true;
  }
}
