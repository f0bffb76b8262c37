package io.github.pafl.engine.internal.investigation.trace;

import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.ExpectedValues;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.TestSource;
import io.github.pafl.engine.internal.investigation.TraceLoader;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.trace.TracedRun;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks in each trace for what the chain of the wrong value does not show. It runs nothing. */
public final class TraceReadingInvestigation implements Investigation {
  private static final int MAX_TESTS = 10;
  private static final Finding SWAPPED =
      new Finding.Remark(
          Wording.of(
              "The assertion seems to have its arguments the other way round: what it calls expected is what the code gave."));

  @Override
  public Depth depth() {
    return Depth.TRACE;
  }

  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures.stream()
        .filter(test -> test.result().failure().traced() != null)
        .limit(MAX_TESTS)
        .toList();
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    TraceLoader traces = new TraceLoader(context.execution());
    Recording recording = context.execution().recording();
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    for (TestCase test : failures) {
      traces
          .load(test.result().failure().traced())
          .ifPresent(
              traced ->
                  findings.put(
                      test,
                      Stream.concat(
                              causeIn(traced, test, recording).stream(),
                              ofSwapped(traced, test, context).stream())
                          .toList()));
    }
    return findings;
  }

  /**
   * A cause that is known takes the steps of an argument, on which the failure is seen to depend.
   */
  private static List<Finding> causeIn(TracedRun traced, TestCase test, Recording recording) {
    Failure failure = test.result().failure();
    if (!failure.found(Finding.Step.class).isEmpty()) {
      return List.of();
    }
    List<Finding> altered = AlteredArgument.in(traced, String.join("\n", test.messages()));
    if (failure.isExplained()
        || failure.causes().stream().anyMatch(Cause.CheckedChange.class::isInstance)) {
      return altered.stream().filter(Finding.Step.class::isInstance).toList();
    }
    return altered.isEmpty()
        ? SwallowedException.in(traced, recording)
            .map(lost -> lost.findings(test.timedOut()))
            .orElse(List.of())
        : altered;
  }

  private static List<Finding> ofSwapped(
      TracedRun traced, TestCase test, InvestigationContext context) {
    if (!traced.run().hasSwappedSides() || ExpectedValues.textOf(test).isEmpty()) {
      return List.of();
    }
    Optional<Location> place =
        TestSource.of(test, context.execution())
            .flatMap(
                source ->
                    ExpectedValues.placeOf(
                        test, ExpectedValues.valuesOf(test).swapped(), source, context.code()));
    return Stream.concat(Stream.of(SWAPPED), place.map(Finding.Expected::new).stream()).toList();
  }
}
