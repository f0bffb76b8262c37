package io.github.pafl.engine.internal.investigation.input;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.investigation.ControlledInvestigation;
import io.github.pafl.engine.internal.investigation.ControlledTest;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.trace.FailureTrace;
import io.github.pafl.engine.internal.run.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Narrows what a failing test hands to main code, until it is one step from an input that does not
 * fail.
 */
public final class InputInvestigation extends ControlledInvestigation {
  /** It applies to few failures and ends soon, so most of the time is left for branches. */
  @Override
  public double share() {
    return 0.4;
  }

  @Override
  protected List<String> kinds() {
    return List.of(InputFindings.KIND);
  }

  @Override
  protected Optional<Finding> unsuited(
      TestCase test, InvestigationContext context, Recording recording) throws IOException {
    return passesOnAnotherRow(test, context)
            || InputSearch.isThrownInMain(
                new FailureTrace(requireNonNull(test.result().failure().traced()), recording))
        ? Optional.empty()
        : Optional.of(InputFindings.missing(InputSearch.NEEDS_EXPECTED_VALUE));
  }

  @Override
  protected List<Finding> search(ControlledTest test, InvestigationContext context) {
    return List.of(new InputSearch(test, passesOnAnotherRow(test.test(), context)).search());
  }

  private static boolean passesOnAnotherRow(TestCase test, InvestigationContext context) {
    return context.tests().stream()
        .anyMatch(
            other ->
                other.testMethod().equals(test.testMethod()) && other.result().countsAsPassing());
  }
}
