package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.engine.internal.perturb.Response;
import io.github.pafl.maven.internal.recording.StackTrace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs the experiments on one failing test within its time, and judges each against the failure.
 */
final class Bench {
  private static final long MIN_STEPS = 2_000_000;
  private static final long MIN_MILLIS = 1_500;
  private static final int LEEWAY = 20;

  private final LabJvm jvm;
  private final int index;
  private final Candidate test;
  private final Runnable progress;
  private final long start = System.nanoTime();
  private final long allowedMillis;
  private final Map<Response, Integer> responses = new EnumMap<>(Response.class);
  private ExperimentResult baseline = new ExperimentResult();
  private long maxSteps = Long.MAX_VALUE;
  private long maxMillis = Long.MAX_VALUE;
  private ExperimentResult latest = new ExperimentResult();

  Bench(LabJvm jvm, int index, Candidate test, Duration allowed, Runnable progress) {
    this.jvm = jvm;
    this.index = index;
    this.test = test;
    this.progress = progress;
    allowedMillis = allowed.toMillis();
  }

  /** Runs the test unchanged. Gives what stands in the way of experiments, if anything does. */
  Optional<String> calibrate() {
    ExperimentResult first = run(List.of(), null, false);
    long before = elapsedMillis();
    baseline = reproduces(first) ? run(List.of(), null, false) : first;
    if (!reproduces(baseline)) {
      return Optional.of(
          baseline.ending == ExperimentResult.Ending.BLOCKED
              ? "even unchanged, it does what experiments may not (" + baseline.detail + ")"
              : usedShare() >= 1
                  ? "the budget had ended"
                  : "it does not fail the same way each time with the project's classes loaded afresh");
    }

    maxSteps = Math.max(MIN_STEPS, LEEWAY * baseline.steps);
    maxMillis = Math.max(MIN_MILLIS, LEEWAY / 4 * (elapsedMillis() - before));
    return Optional.empty();
  }

  double usedShare() {
    return (double) elapsedMillis() / Math.max(1, allowedMillis);
  }

  Map<Response, Integer> responses() {
    return responses;
  }

  Response force(List<Experiment.Force> forces) {
    Response response = judge(forces, null);
    // A pass must repeat, and the failure must come back, or it was chance.
    if (response == Response.PASSED) {
      boolean real =
          respond(run(forces, null, false)) == Response.PASSED
              && reproduces(run(List.of(), null, false));
      response = real ? response : usedShare() >= 1 ? Response.UNTRIED : Response.CRASHED;
    }
    return count(response);
  }

  Response change(Experiment.Change change) {
    return count(judge(List.of(), change));
  }

  /** Whether the whole test passes with the change. It is not counted as one more experiment. */
  boolean passes(Experiment.Change change) {
    return judge(List.of(), change) == Response.PASSED;
  }

  ExperimentResult run(
      List<Experiment.Force> forces, Experiment.@Nullable Change change, boolean traced) {
    long left = allowedMillis - elapsedMillis();
    if (left <= 0) {
      return new ExperimentResult();
    }
    progress.run();
    try {
      return jvm.run(
          new Experiment(
              index,
              forces,
              change,
              traced,
              maxSteps,
              traced || !jvm.isWarm() ? left : Math.min(left, maxMillis)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether it failed as the build did, values included. */
  boolean reproduces(ExperimentResult result) {
    return failsAtSamePlace(result) && Messages.agree(test.messages(), result.messages);
  }

  /**
   * Whether the latest experiment threw what the build did, through the same calls and in the same
   * words. With another input, the same line may well reject that input for a reason of its own.
   */
  boolean threwTheSame(String input) {
    return callsOf(latest).equals(callsOf(baseline))
        && Messages.haveSameWords(baseline.messages, latest.messages, input);
  }

  private Set<StackTrace.Frame> callsOf(ExperimentResult result) {
    return StackTrace.parse(result.detail).causes().stream()
        .filter(cause -> !isAssertion(cause.type()))
        .flatMap(
            cause ->
                cause.frames().stream()
                    .takeWhile(
                        frame ->
                            !frame.className().startsWith(test.testClass())
                                && result.ending != ExperimentResult.Ending.CRASHED))
        .collect(Collectors.toSet());
  }

  private boolean failsAtSamePlace(ExperimentResult result) {
    return (result.ending == ExperimentResult.Ending.FAILED
            || result.ending == ExperimentResult.Ending.CRASHED)
        && !result.detail.isEmpty()
        && test.hasSamePlace(result.detail);
  }

  private Response count(Response response) {
    responses.merge(response, 1, Integer::sum);
    return response;
  }

  private Response judge(List<Experiment.Force> forces, Experiment.@Nullable Change change) {
    if (!jvm.isWarm()) {
      run(List.of(), null, false); // So that the time limit is not spent on loading classes.
    }
    ExperimentResult result = run(forces, change, false);
    latest = result;
    boolean cutShort =
        usedShare() >= 1
            && (result.ending == ExperimentResult.Ending.SKIPPED
                || result.ending == ExperimentResult.Ending.HUNG);
    return cutShort ? Response.UNTRIED : respond(result);
  }

  private Response respond(ExperimentResult result) {
    if (failsAtSamePlace(result) && originOf(result).equals(originOf(baseline))) {
      return Messages.agree(baseline.messages, result.messages)
          ? Response.UNCHANGED
          : Response.OTHER_VALUE;
    }
    return switch (result.ending) {
      case PASSED -> skipsChecks(result) ? Response.OTHER_CHECK : Response.PASSED;
      case SKIPPED -> Response.OTHER_CHECK;
      case FAILED -> isAssertion(result.detail) ? Response.OTHER_CHECK : Response.CRASHED;
      case CRASHED -> Response.CRASHED;
      case HUNG -> Response.HUNG;
      case BLOCKED -> Response.BLOCKED;
    };
  }

  /** The test must get as far as it did when it failed, and must check something if it can. */
  private boolean skipsChecks(ExperimentResult result) {
    return (result.hasChecks && result.checks.isEmpty() && !isAssertion(baseline.detail))
        || baseline.checks.entrySet().stream()
            .anyMatch(check -> result.checks.getOrDefault(check.getKey(), 0) < check.getValue());
  }

  static boolean isAssertion(String trace) {
    return trace
        .lines()
        .findFirst()
        .orElse("")
        .matches(".*(Assert|Comparison|MultipleFailures|org\\.mockito).*");
  }

  /** Where the failure, or what an assertion caught, was thrown outside the JDK. */
  private static List<StackTrace.Frame> originOf(ExperimentResult result) {
    return result.ending == ExperimentResult.Ending.CRASHED
        ? List.of()
        : StackTrace.parse(result.detail).causes().stream()
            .filter(cause -> !isAssertion(cause.type()))
            .flatMap(cause -> cause.frames().stream())
            .filter(frame -> !frame.className().matches("(java|jdk|sun)\\..*"))
            .limit(1)
            .toList();
  }

  private long elapsedMillis() {
    return (System.nanoTime() - start) / 1_000_000;
  }
}
