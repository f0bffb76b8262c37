package io.github.pafl.maven.internal.collect;

import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A test's result, with the run in which the agent saw it, if it did.
 *
 * @param testSet the class that its XML file is named for, or ""
 */
public record JoinedTest(TestResult result, @Nullable TestRun run, String testSet) {
  /** What Surefire 3.6 and JUnit 4 call a failure of the class itself. */
  private static final List<String> NO_METHODS = List.of("initializationError", "executionError");

  /**
   * This test with the class and the method to run it by.
   *
   * @param isClass tells the name of a test class from a name for display
   */
  JoinedTest identified(Predicate<String> isClass) {
    TestId id = result.id();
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
    return new JoinedTest(result.with(exact), run, testSet);
  }

  JoinedTest with(TestResult other) {
    return new JoinedTest(other, run, testSet);
  }

  boolean ranInParallel() {
    return run != null && run.mixed();
  }

  /** This test with the coverage of a run, and that run's full stack trace. */
  JoinedTest seenIn(Observation observation) {
    Failure failure = result.failure();
    if (!observation.run().trace().isEmpty()) {
      failure =
          new Failure(
              failure.type(),
              failure.message(),
              observation.run().trace(),
              failure.testSources(),
              null);
    }
    TestResult seen =
        new TestResult(
            result.id(),
            observation.run().verdict(),
            result.reported(),
            failure,
            observation.coverage());
    return new JoinedTest(seen, observation.run(), testSet);
  }
}
