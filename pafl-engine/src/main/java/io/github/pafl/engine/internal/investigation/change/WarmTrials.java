package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.engine.internal.investigation.Control;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tries variants in the warm JVM, where a run takes a small part of the time. That is less like the
 * build than a new JVM is, so it only steers the search, and never checks a cause.
 */
final class WarmTrials {
  private static final Duration CONTROL = Duration.ofSeconds(10);

  private final InvestigationContext context;

  /** For the tests that pass and fail there as they do in a new JVM. */
  private final Map<TestCase, Experiment.Limit> limits = new HashMap<>();

  WarmTrials(InvestigationContext context) {
    this.context = context;
  }

  /** Takes the test on if it fails there unchanged, and passes on this variant. */
  boolean admit(TestCase test, ReplacedCode passing) {
    Budget budget = context.budget().atMost(CONTROL);
    TestOutcome control = run(Variant.CONTROL, test, budget, Experiment.Limit.NONE);
    if (Control.repeats(test, control)) {
      Duration before = budget.spent();
      TestOutcome pass = run(Variant.running(passing), test, budget, Experiment.Limit.NONE);
      if (pass.outcome() == Outcome.PASSED) {
        limits.put(test, Control.limitAfter(pass, budget.spent().minus(before)));
      }
    }
    return hasAdmitted(test);
  }

  boolean hasAdmitted(TestCase test) {
    return limits.containsKey(test);
  }

  void dismiss(TestCase test) {
    limits.remove(test);
  }

  /** Empty unless the test is admitted, and ends by itself. */
  Optional<Boolean> passes(TestCase test, ReplacedCode code) {
    return Optional.ofNullable(limits.get(test))
        .map(limit -> run(Variant.running(code), test, context.budget(), limit))
        .filter(TestOutcome::hasEnded)
        .map(outcome -> outcome.outcome() == Outcome.PASSED);
  }

  private TestOutcome run(Variant variant, TestCase test, Budget budget, Experiment.Limit limit) {
    return context
        .runner()
        .run(new Experiment(variant, List.of(test), Experiment.Observed.NOTHING, budget, limit))
        .outcomes()
        .get(0);
  }
}
