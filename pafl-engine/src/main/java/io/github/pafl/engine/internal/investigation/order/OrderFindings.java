package io.github.pafl.engine.internal.investigation.order;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.Comparisons;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import io.github.pafl.engine.internal.recording.trace.Comparison;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Traces a test that depends on others or on chance, and gives it its cause with the reason. */
final class OrderFindings {
  /** So often a flaky test is traced, in the hope that it both passes and fails. */
  private static final int TRACES_OF_FLAKY = 4;

  private static final Comparison.Contrast ALONE =
      new Comparison.Contrast("when the test ran alone", false);

  private static final Comparison.Contrast HELPED =
      new Comparison.Contrast("after the other test", false);

  private static final Comparison.Contrast LUCKY =
      new Comparison.Contrast("in a run that passed", true);

  private final InvestigationContext context;
  private final Runs runs;
  private final SharedState state;
  private final OrderSigns signs;
  private final Comparisons comparisons;
  private final Map<TestCase, List<Finding>> findings;

  /** It adds what it finds to the map. */
  OrderFindings(
      InvestigationContext context,
      Runs runs,
      SharedState state,
      OrderSigns signs,
      Map<TestCase, List<Finding>> findings) {
    this.context = context;
    this.runs = runs;
    this.state = state;
    this.signs = signs;
    this.findings = findings;
    comparisons = new Comparisons(context);
  }

  void callOrder(OrderSearch.Found found, TestCase test) {
    StoredTrace trace =
        found.needed() ? null : runs.traceFailure(test, found.prelude()).orElse(null);
    Optional<Comparisons.Result> compared =
        found.needed()
            ? comparisons.with(found.prelude(), test, test.result().failure().traced(), HELPED)
            : comparisons.with(found.prelude().with(List.of()), test, trace, ALONE);
    List<SliceFacts.Write> shown =
        compared
            .filter(any -> !found.needed())
            .map(Comparisons.Result::comparison)
            .map(
                own ->
                    new SliceFacts(own.failing()).writesBehind(own.firstDifference().orElseThrow()))
            .orElse(List.of());
    List<SliceFacts.Write> read =
        shown.isEmpty()
            ? signs.sliceOf(trace).map(SliceFacts::earlierWrites).orElse(List.of())
            : shown;
    Finding cause =
        Finding.of(new OrderCauses(context, state).of(found, test, read, !shown.isEmpty()));
    found.tests().forEach(each -> findings.put(each, List.of(cause)));
    findings.put(test, withTraces(cause, trace, compared));
  }

  void callFlaky(TestCase test) {
    StoredTrace trace =
        context.reruns().containsKey(test)
            ? requireNonNull(context.reruns().get(test)).trace()
            : test.result().failure().traced();
    StoredTrace passing = null;
    for (int left = runs.isUnsteady(test) && runs.areQuick() ? TRACES_OF_FLAKY : 0;
        left > 0 && (trace == null || passing == null);
        left--) {
      TestOutcome outcome = runs.traced(test, Prelude.NONE).orElse(TestOutcome.of(Outcome.NOT_RUN));
      passing = outcome.passed() ? outcome.trace() : passing;
      trace = trace == null && outcome.outcome() == Outcome.FAILED ? outcome.trace() : trace;
    }
    Optional<Comparisons.Result> compared =
        trace == null || passing == null
            ? Optional.empty()
            : comparisons.of(test, trace, passing, LUCKY);
    Optional<SliceFacts> slice = signs.sliceOf(trace);
    TestRun own = context.execution().tests().get(test.index()).run();
    List<TestOutcome> reruns = runs.all(test).stream().flatMap(TestOutcome::withRepeats).toList();
    List<Wording> notes =
        reruns.stream().anyMatch(outcome -> !outcome.passed()) || trace != null
            ? List.of()
            : List.of(
                Wording.of(
                    own != null && own.mixed()
                        ? "In the build other tests ran at the same time, and since then none has. It may share something with one of them."
                        : "It passed alone, and after the tests that ran before it. It may also need something that the build's run has left, such as a file."));
    Cause cause =
        FlakyCauses.flaky(
            reruns,
            slice.map(SliceFacts::accesses).orElse(state.of(test)),
            slice.isPresent(),
            notes,
            context.code());
    findings.put(
        test, withTraces(Finding.of(cause), compared.isPresent() ? trace : null, compared));
  }

  private static List<Finding> withTraces(
      Finding cause, @Nullable StoredTrace trace, Optional<Comparisons.Result> compared) {
    List<Finding> all = new ArrayList<>(List.of(cause));
    if (trace != null) {
      all.add(Finding.of(trace));
    }
    compared.ifPresent(result -> all.addAll(result.findings()));
    return all;
  }
}
