package io.github.pafl.engine.internal.recording.execution;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A test's result, with the run in which the agent saw it, if it did.
 *
 * @param result as it is stored, which may be without values
 * @param testSet the class that its XML file is named for, or ""
 * @param id to run it by, even where the result's own has been redacted
 * @param messages of its exception and the causes, as far as they are known, even where values are
 *     not stored
 */
public record JoinedTest(
    TestResult result, @Nullable TestRun run, String testSet, TestId id, List<String> messages) {
  /** What Surefire 3.6 and JUnit 4 call a failure of the class itself. */
  private static final List<String> NO_METHODS = List.of("initializationError", "executionError");

  private static final int MAX_ARGUMENTS = 80;

  /** An entry of the test runner's own report. */
  public JoinedTest(TestResult result, String testSet) {
    this(
        result,
        null,
        testSet,
        result.id(),
        result.reported() && result.verdict() == Outcome.FAILED
            ? List.of(result.failure().message())
            : List.of());
  }

  /**
   * This test with the class and the method to run it by.
   *
   * @param isClass tells the name of a test class from a name for display
   */
  JoinedTest identified(Predicate<String> isClass) {
    List<String> names = new ArrayList<>(run == null ? List.of() : run.name().classNames);
    names.addAll(List.of(id.className(), testSet));
    String testClass = names.stream().filter(isClass).findFirst().orElse(names.get(0));
    String method = Selection.methodOf(run == null ? id.name() : run.name().name());
    TestId exact =
        new TestId(
            id.className(),
            id.name(),
            testClass,
            names.contains(method) || NO_METHODS.contains(method) ? "" : method);
    return new JoinedTest(result.with(exact), run, testSet, exact, messages);
  }

  /** This test with the arguments that it ran with, unless its name ends in them. */
  JoinedTest withArguments(Supplier<Secrets> secrets) {
    String given = run == null ? "" : run.name().arguments;
    if (id.name().endsWith(given)) {
      return this;
    }
    // A secret that is cut in half could no longer be found, so it is hidden first.
    String line = secrets.get().hide(given).replaceAll("\\R", "\\\\n");
    return with(result.with(result.failure().withArguments(Failure.cut(line, MAX_ARGUMENTS))));
  }

  /** The method of which this is an invocation. */
  List<String> method() {
    return List.of(id.testClass(), id.method());
  }

  JoinedTest with(TestResult other) {
    return new JoinedTest(other, run, testSet, id, messages);
  }

  boolean ranInParallel() {
    return run != null && run.mixed();
  }

  /** This test with the coverage of a run, and that run's full stack trace. */
  JoinedTest seenIn(Observation observation) {
    Failure failure = result.failure();
    Thrown thrown = observation.run().thrown();
    if (!thrown.trace.isEmpty()) {
      failure = failure.withTrace(thrown.trace, thrown.messages.stream().skip(1).toList());
    }
    TestResult seen =
        new TestResult(
            result.id(),
            observation.run().verdict(),
            result.reported(),
            failure,
            observation.coverage(),
            run == null ? observation.position() : result.position());
    return new JoinedTest(
        seen,
        observation.run(),
        testSet,
        id,
        thrown.messages.isEmpty() ? messages : thrown.messages);
  }
}
