package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import io.github.pafl.agent.internal.runtime.Traces;
import io.github.pafl.agent.internal.trace.Tracer;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test to experiment on: of its method's invocations, the one that ends as it did in the build.
 */
final class ChosenTest {
  private static final int UNKNOWN = -1;

  private final Selection selection;
  private final String invocation;
  private final List<Framework> frameworks;

  /** Its place among the tests that a run ends. */
  private volatile int position = UNKNOWN;

  /** The name by which its framework can run it alone, or "". */
  private volatile String id = "";

  ChosenTest(Selection selection, String invocation, List<Framework> frameworks) {
    this.selection = selection;
    this.invocation = invocation;
    this.frameworks = frameworks;
  }

  boolean isLocated() {
    return position != UNKNOWN;
  }

  void run(ClassLoader loader, ExperimentReply result) {
    Events events = new Events(result);
    try {
      Class<?> testClass = Class.forName(selection.className, false, loader);
      if (id.isEmpty()) {
        RerunMain.run(selection, testClass, frameworks, events);
      } else {
        frameworks
            .get(0)
            .runById(Collections.singletonMap(id, invocation), (className, method) -> true, events);
      }
      if (!isLocated() && events.found != UNKNOWN) {
        id = events.foundId;
        position = id.isEmpty() ? events.found : 0;
      }
    } catch (Throwable e) {
      // JUnit lets exhausted memory through.
      failed(e, result);
    }
  }

  private static void failed(Throwable failure, ExperimentReply result) {
    result.outcome = failure instanceof VirtualMachineError ? Outcome.CRASHED : Outcome.FAILED;
    result.spent = failure instanceof OutOfMemoryError;
    Thrown thrown = Traces.thrown(failure);
    result.detail = thrown.trace;
    result.messages = thrown.messages;
  }

  private final class Events extends RerunEvents {
    private final ExperimentReply result;
    private int count;
    private String lastId = "";
    private int found = UNKNOWN;
    private String foundId = "";

    Events(ExperimentReply result) {
      super(selection.className);
      this.result = result;
    }

    @Override
    public void identified(String given) {
      lastId = given;
    }

    @Override
    public void ended(List<String> names, Outcome outcome, @Nullable Throwable failure) {
      boolean own =
          isLocated()
              ? count == position
              : outcome == (selection.failed ? Outcome.FAILED : Outcome.PASSED)
                  && (found == UNKNOWN || names.contains(invocation));
      // A tear-down that fails spoils a pass.
      if (failure != null && (own || (names.isEmpty() && result.outcome == Outcome.PASSED))) {
        failed(failure, result);
      } else if (own && outcome == Outcome.PASSED) {
        result.outcome = Outcome.PASSED;
      }
      if (own) {
        found = count;
        foundId = lastId;
      }
      count++;
      lastId = "";
      Tracer.testEnded(selection.className, names, own ? failure : null, result.detail);
    }

    @Override
    public boolean sawAnyTest() {
      return count > 0;
    }
  }
}
