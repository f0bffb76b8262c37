package io.github.pafl.maven.internal.collect;

import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.TestResult;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test's result, with the run in which the agent saw it, if it did.
 *
 * @param testSet the class that its XML file is named for, or ""
 */
public record JoinedTest(TestResult result, @Nullable TestRun run, String testSet) {
  /** All that may name its class, the most reliable first. */
  public List<String> classNames() {
    Stream<String> seen = run == null ? Stream.empty() : run.name().classNames.stream();
    return Stream.concat(
            seen, Stream.of(result.className(), testSet).filter(name -> !name.isEmpty()))
        .distinct()
        .collect(
            Collectors.collectingAndThen(
                Collectors.toList(), names -> names.isEmpty() ? List.of("") : names));
  }

  /** Its name, and not the one for display if both are known. */
  public String plainName() {
    return run == null ? result.name() : run.name().name();
  }

  boolean ranInParallel() {
    return run != null && run.mixed();
  }

  /** This test with the coverage of a run, and that run's full stack trace. */
  JoinedTest seenIn(Observation observation) {
    Failure failure = result.failure();
    if (!observation.run().trace().isEmpty()) {
      failure = new Failure(failure.type(), failure.message(), observation.run().trace());
    }
    TestResult seen =
        new TestResult(
            result.className(),
            result.name(),
            result.verdict(),
            result.reported(),
            failure,
            observation.coverage());
    return new JoinedTest(seen, observation.run(), testSet);
  }
}
