package io.github.pafl.engine.internal.investigation.trace;

import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.Tracing;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.List;
import java.util.Map;

/** Traces the failing tests that have no trace yet. */
public final class TraceInvestigation implements Investigation {

  @Override
  public Depth depth() {
    return Depth.TRACE;
  }

  @Override
  public String purpose() {
    return "the trace";
  }

  /** Following the trace takes time too, when the report is made. */
  @Override
  public double share() {
    return 0.75;
  }

  /** Even one that ran no main code, whose cause may be another test. */
  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures.stream()
        .filter(
            test -> test.result().coverage() != null && test.result().failure().traced() == null)
        .toList();
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    return Tracing.of(failures, context);
  }
}
