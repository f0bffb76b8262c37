package io.github.pafl.engine.internal.investigation;

import io.github.pafl.agent.internal.journal.Literals;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.trace.Comparison;
import io.github.pafl.engine.internal.recording.trace.TracedRun;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import java.io.File;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces a failing test where it passes, and compares the two runs. */
public final class Comparisons {
  /** A comparison, with what is to be kept of it. */
  public record Result(Comparison comparison, List<Finding> findings) {}

  private final InvestigationContext context;
  private final TraceLoader traces;

  public Comparisons(InvestigationContext context) {
    this.context = context;
    traces = new TraceLoader(context.execution());
  }

  /**
   * Runs the test under a condition. Empty unless it passes there, and the runs are seen to part.
   */
  public Optional<Result> with(
      Condition passing,
      TestCase test,
      @Nullable StoredTrace failing,
      Comparison.Contrast contrast) {
    if (failing == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(context.protocol().trace(test, passing))
          .filter(TestOutcome::passed)
          .map(TestOutcome::trace)
          .flatMap(trace -> of(test, failing, trace, contrast));
    } catch (OutOfTimeException e) {
      warnOfTime();
      return Optional.empty();
    } catch (UncheckedIOException e) {
      return Optional.empty(); // The cause stands without its reason.
    }
  }

  public void warnOfTime() {
    context
        .execution()
        .warn(RerunWarnings.outOfTime("compare the failing run with one that passes"));
  }

  public Optional<Result> of(
      TestCase test, StoredTrace failing, StoredTrace passing, Comparison.Contrast contrast) {
    try {
      return traces
          .load(failing)
          .flatMap(
              one ->
                  traces
                      .load(passing)
                      .filter(other -> isWhole(one) && isWhole(other))
                      .map(other -> new Comparison(one, other, contrast, directoriesOf(test))))
          .flatMap(
              comparison ->
                  comparison
                      .firstDifference()
                      .map(
                          node -> {
                            List<Finding> findings = new ArrayList<>(comparison.steps());
                            findings.add(new Finding.Passing(passing, node));
                            return new Result(comparison, findings);
                          }));
    } catch (OutOfMemoryError e) {
      return Optional.empty();
    }
  }

  /** Runs can only be aligned from their start. */
  private static boolean isWhole(TracedRun traced) {
    return !traced.trace().isPartial() && CallTree.covers(traced.run());
  }

  /** A long path is cut short in a trace, so only its start is looked for. */
  private List<String> directoriesOf(TestCase test) {
    return context.execution().fork(test.fork()).stream()
        .flatMap(
            jvm ->
                Stream.of(
                    jvm.directory, jvm.properties.getOrDefault("java.io.tmpdir", jvm.directory)))
        .map(path -> path + File.separator)
        .map(
            path ->
                path.substring(0, Math.min(path.length(), Literals.MAX_LENGTH / 2))
                    .replace("\\", "\\\\"))
        .toList();
  }
}
