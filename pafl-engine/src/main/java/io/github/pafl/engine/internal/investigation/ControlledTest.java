package io.github.pafl.engine.internal.investigation;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.Input;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.trace.FailureTrace;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import io.github.pafl.engine.internal.run.Messages;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one investigation's experiments on one failing test, and judges each against its control.
 */
public final class ControlledTest {
  private final TestCase test;
  private final Control control;
  private final ExperimentRunner runner;
  private final Recording recording;
  private final Budget budget;
  private final ProjectCode code;
  private @Nullable FailureTrace trace;
  private @Nullable Boolean leavesState;
  private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
  private TestOutcome latest = TestOutcome.of(Outcome.NOT_RUN);

  /** Runs the control, unless another investigation has. */
  public ControlledTest(
      TestCase test, InvestigationContext context, Recording recording, Budget budget)
      throws IOException {
    this.test = test;
    this.recording = recording;
    this.budget = budget;
    runner = context.runner();
    code = context.code();
    Control known = context.controls().get(test);
    control = known == null || known.ranOutOfTime() ? Control.of(test, runner, budget) : known;
    context.controls().put(test, control);
  }

  /** Why there can be no experiments, if there cannot. */
  public Optional<Wording> obstacle() {
    return Optional.of(control.obstacle()).filter(why -> !why.equals(Wording.NONE));
  }

  /** Whether the latest experiment reached an assertion. */
  public boolean checkedAnything() {
    return !latest.details().checks.isEmpty() || isAssertion(control.baseline().thrown().trace);
  }

  StoredTrace storedTrace() {
    return requireNonNull(control.traced().trace());
  }

  public TestCase test() {
    return test;
  }

  public Budget budget() {
    return budget;
  }

  /** The control's. */
  public FailureTrace trace() {
    try {
      trace = trace == null ? new FailureTrace(storedTrace(), recording) : trace;
      return trace;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What the test handed to other code in its control. */
  public List<Input> inputs() {
    return control.traced().details().inputs;
  }

  /** How the counted experiments have ended so far. */
  public Map<Outcome, Integer> counts() {
    return counts;
  }

  /**
   * Names the variants that are likely to be tried next. Slow tests are often large, so those get
   * no second JVM. Nor do those that leave state behind, whose runs must keep one order.
   */
  public void expect(List<Variant> variants) {
    if (control.isQuick() && !leavesState()) {
      runner.expect(
          variants.stream()
              .map(
                  variant ->
                      new Experiment(
                          variant,
                          List.of(test),
                          Experiment.Observed.NOTHING,
                          budget,
                          control.limit()))
              .toList());
    }
  }

  private boolean leavesState() {
    if (leavesState == null) {
      leavesState =
          new Accesses(recording, code)
              .of(test.result()).stream().anyMatch(at -> at.type() == Access.Type.WRITE);
    }
    return leavesState;
  }

  /** Runs an experiment and counts it. */
  public Outcome tryOut(Variant variant) {
    Outcome outcome = judge(variant);
    counts.merge(outcome, 1, Integer::sum);
    return outcome;
  }

  /** The same, but a pass must repeat and the failure must come back, or it was chance. */
  public Outcome tryAndConfirm(Variant variant) {
    Outcome outcome = judge(variant);
    if (outcome == Outcome.PASSED
        && (judge(variant) != Outcome.PASSED || !Control.repeats(test, run(Variant.CONTROL)))) {
      outcome = budget.isSpent() ? Outcome.NOT_RUN : Outcome.CRASHED;
    }
    counts.merge(outcome, 1, Integer::sum);
    return outcome;
  }

  /** Runs an experiment without counting it, and says how it ended beside the control. */
  public Outcome judge(Variant variant) {
    TestOutcome result = run(variant);
    if (budget.isSpent() && (result.wasCutShort() || result.outcome() == Outcome.SKIPPED)) {
      return Outcome.NOT_RUN;
    }
    TestOutcome baseline = control.baseline();
    if (!result.thrown().trace.isEmpty()
        && test.hasSamePlace(result.thrown().trace)
        && originOf(result).equals(originOf(baseline))) {
      return Messages.agree(baseline.thrown().messages, result.thrown().messages)
          ? Outcome.FAILED
          : Outcome.OTHER_VALUE;
    }
    return switch (result.outcome()) {
      case PASSED -> skipsChecks(result.details()) ? Outcome.OTHER_CHECK : Outcome.PASSED;
      case SKIPPED -> Outcome.OTHER_CHECK;
      case FAILED -> isAssertion(result.thrown().trace) ? Outcome.OTHER_CHECK : Outcome.CRASHED;
      default -> result.outcome();
    };
  }

  /** The whole trace of a variant's run, if it fails. */
  public Optional<FailureTrace> traceOf(Variant variant) {
    // The tracer is slow, so only the steps are limited.
    StoredTrace stored =
        run(
                variant,
                Experiment.Observed.TRACE,
                new Experiment.Limit(control.limit().steps(), Long.MAX_VALUE))
            .trace();
    try {
      if (stored == null) {
        return Optional.empty();
      }
      FailureTrace loaded = new FailureTrace(stored, recording);
      Files.delete(stored.file());
      return Optional.of(loaded).filter(whole -> !whole.trace().isPartial());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The input that the latest experiment handed over in place of the test's own, if it got there.
   */
  public Optional<Input> latestInput() {
    return latest.details().inputs.stream().findFirst();
  }

  /**
   * Whether the latest experiment threw what the build did, through the same calls and in the same
   * words. With another input, the same line may well reject that input for a reason of its own.
   */
  public boolean threwTheSame(String input) {
    return callsOf(latest).equals(callsOf(control.baseline()))
        && Messages.haveSameWords(
            control.baseline().thrown().messages, latest.thrown().messages, input);
  }

  private TestOutcome run(Variant variant) {
    return run(variant, Experiment.Observed.NOTHING, control.limit());
  }

  private TestOutcome run(Variant variant, Experiment.Observed observed, Experiment.Limit limit) {
    try {
      latest =
          Control.outcomeOf(
              runner.run(new Experiment(variant, List.of(test), observed, budget, limit)));
      return latest;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The test must get as far as it did when it failed, and must check something if it can. */
  private boolean skipsChecks(ExperimentReply result) {
    return (result.hasChecks
            && result.checks.isEmpty()
            && !isAssertion(control.baseline().thrown().trace))
        || control.baseline().details().checks.entrySet().stream()
            .anyMatch(check -> result.checks.getOrDefault(check.getKey(), 0) < check.getValue());
  }

  private static boolean isAssertion(String trace) {
    return trace
        .lines()
        .findFirst()
        .orElse("")
        .matches(".*(Assert|Comparison|MultipleFailures|org\\.mockito).*");
  }

  /** The frames between the test and what it threw. */
  private Set<StackTrace.Frame> callsOf(TestOutcome result) {
    return causesOf(result)
        .flatMap(
            cause ->
                cause.frames().stream()
                    .takeWhile(frame -> !frame.className().startsWith(test.testClass())))
        .collect(Collectors.toSet());
  }

  /** Where the failure, or what an assertion caught, was thrown outside the JDK. */
  private static List<StackTrace.Frame> originOf(TestOutcome result) {
    return causesOf(result)
        .flatMap(cause -> cause.frames().stream())
        .filter(frame -> !frame.className().matches("(java|jdk|sun)\\..*"))
        .limit(1)
        .toList();
  }

  /** None for an exhausted stack or heap, which may strike anywhere. */
  private static Stream<StackTrace.Cause> causesOf(TestOutcome result) {
    return result.outcome() == Outcome.CRASHED
        ? Stream.of()
        : StackTrace.parse(result.thrown().trace).causes().stream()
            .filter(cause -> !isAssertion(cause.type()));
  }
}
