package io.github.pafl.engine.internal.investigation;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.ExperimentResult;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.Variant;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs failing tests again under the tracer. Each that fails as it did gets its trace. */
public final class Tracing {
  /** The most test methods of one execution that are traced. */
  private static final int MAX_METHODS = 100;

  private Tracing() {}

  public static Map<TestCase, List<Finding>> of(
      List<TestCase> failures, InvestigationContext context) {
    Map<Boolean, List<TestCase>> fitting =
        inOrder(failures, context).stream()
            .collect(
                Collectors.partitioningBy(
                    test ->
                        context
                            .budget()
                            .hasRoomFor(
                                context
                                    .durationOf(List.of(test))
                                    .plus(context.seen().startUpOf(List.of(test))))));
    warnOfLate(fitting.getOrDefault(false, List.of()), context);
    List<TestCase> tests = fitting.getOrDefault(true, List.of());
    if (tests.isEmpty()) {
      return Map.of();
    }
    context.console().accept("tracing " + Warnings.count(tests.size(), "failing test") + ".");
    return trace(tests, context);
  }

  /** A test that has its answer has lost nothing that matters. */
  private static void warnOfLate(List<TestCase> late, InvestigationContext context) {
    List<String> names =
        late.stream()
            .filter(test -> !context.seen().isAnswered(test))
            .map(test -> test.result().shortName())
            .toList();
    if (!names.isEmpty()) {
      context.execution().warn(outOfTime(names));
    }
  }

  private static Warning outOfTime(List<String> tests) {
    return RerunWarnings.outOfTime(
        "trace " + Warnings.some(tests) + ", so coverage alone ranks the lines");
  }

  private static Map<TestCase, List<Finding>> trace(
      List<TestCase> tests, InvestigationContext context) {
    // Such a test may have spent its time in a library. If it fills the trace, it has not.
    Set<TestCase> slow =
        tests.stream().filter(test -> isSlow(test, context)).collect(Collectors.toSet());
    Experiment experiment =
        Experiment.of(
            Variant.UNCHANGED,
            tests,
            slow.isEmpty() ? Experiment.Observed.TRACE : Experiment.Observed.WHOLE_TRACE,
            context.budget());
    ExperimentResult result = context.runner().run(experiment);
    Shortfall shortfall = new Shortfall();
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    List<TestCase> stopped = new ArrayList<>();
    if (result.problems().stream()
        .anyMatch(problem -> problem.kind() == Problem.TOO_LONG_TO_TRACE)) {
      IntStream.range(0, tests.size())
          .filter(i -> result.outcomes().get(i).outcome() == Outcome.INTERRUPTED)
          .forEach(i -> stopped.add(tests.get(i)));
    }
    take(experiment, result, shortfall, findings);
    shortfall.forget(stopped);
    List<TestCase> cutOff = stopped.stream().filter(test -> !slow.contains(test)).toList();
    if (!cutOff.isEmpty()) {
      Experiment rest =
          Experiment.of(Variant.UNCHANGED, cutOff, Experiment.Observed.TRACE, context.budget());
      take(rest, context.runner().run(rest), shortfall, findings);
    }
    stopped.removeIf(test -> !slow.contains(test) || context.seen().isAnswered(test));
    if (!stopped.isEmpty()) {
      context
          .execution()
          .warn(
              RerunWarnings.tooLongToTrace(
                  stopped.stream().map(test -> test.result().shortName()).toList()));
    }
    shortfall.takeEndedOtherwise().forEach(context.reruns()::putIfAbsent);
    shortfall.forget(tests.stream().filter(context.seen()::isAnswered).toList());
    shortfall
        .warnings(
            context.module(),
            "is ranked without a trace",
            cause -> RerunWarnings.tracingFailed(context.module(), cause),
            Tracing::outOfTime)
        .forEach(context.execution()::warn);
    warnOfGaps(result, context);
    return findings;
  }

  private static void warnOfGaps(ExperimentResult result, InvestigationContext context) {
    List<JvmRun.AgentProblem> gaps =
        result.problems().stream().filter(problem -> problem.kind() == Problem.NOT_TRACED).toList();
    if (!gaps.isEmpty()) {
      context
          .execution()
          .warn(
              RerunWarnings.notTraced(
                  gaps.get(0).subject().replace('/', '.'), gaps.get(0).detail(), gaps.size() - 1));
    }
  }

  private static boolean isSlow(TestCase test, InvestigationContext context) {
    TestRun run = context.execution().tests().get(test.index()).run();
    return run != null
        && run.thrown().millis * RerunWarnings.TRACING_SLOWDOWN
            > context.budget().left().toMillis();
  }

  private static void take(
      Experiment experiment,
      ExperimentResult result,
      Shortfall shortfall,
      Map<TestCase, List<Finding>> findings) {
    shortfall
        .sort(experiment, result, outcome -> outcome.trace() != null)
        .forEach(
            (test, outcome) ->
                findings.put(test, List.of(Finding.of(requireNonNull(outcome.trace())))));
  }

  /** Those that stand for a fault come first, should the budget end. */
  private static List<TestCase> inOrder(List<TestCase> failures, InvestigationContext context) {
    List<TestCase> first = new ArrayList<>();
    List<TestCase> others = new ArrayList<>();
    failures.stream()
        .collect(
            Collectors.groupingBy(TestCase::testMethod, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .limit(MAX_METHODS)
        .forEach(
            invocations ->
                (context.ranking().isRepresentative(invocations.get(0).result()) ? first : others)
                    .addAll(invocations));
    return Stream.of(first, others)
        .flatMap(each -> RerunnableTests.byClass(each).stream())
        .toList();
  }
}
