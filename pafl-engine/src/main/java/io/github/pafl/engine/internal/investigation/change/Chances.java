package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.List;

/** Tells whether chance has a way into a test, so that its results must be repeated more often. */
final class Chances {
  private static final int CLASSMATES = 3;

  private final InvestigationContext context;
  private final Accesses accesses;

  Chances(InvestigationContext context) {
    this.context = context;
    accesses = new Accesses(context.execution().recording(), context.code());
  }

  boolean reach(TestCase test) {
    return accesses.of(test.result()).stream()
        .anyMatch(at -> at.isChance() && !isCalendarOfSetUp(at, test));
  }

  /** An application's clock, say, which the passing tests of the same class meet too. */
  private boolean isCalendarOfSetUp(Accesses.At at, TestCase test) {
    if (!at.access().equals(Access.CALENDAR)) {
      return false;
    }
    List<TestCase> passing =
        context.tests().stream()
            .filter(
                other ->
                    other.result().verdict() == Outcome.PASSED
                        && other.testClass().equals(test.testClass()))
            .limit(CLASSMATES)
            .toList();
    return passing.size() == CLASSMATES
        && passing.stream().allMatch(other -> accesses.of(other.result()).contains(at));
  }
}
