package io.github.pafl.agent.internal.adapter;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.rerun.Framework;
import io.github.pafl.agent.internal.rerun.Listeners;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.io.File;
import java.util.Collections;
import java.util.List;
import org.junit.internal.runners.ErrorReportingRunner;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.Result;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs JUnit 4 tests, and JUnit 3 tests where JUnit 4 is there to run them. */
public final class JUnit4Adapter implements Framework {
  private final ProviderSettings provider;

  public JUnit4Adapter(RerunPlan plan, File scratch) {
    provider = plan.provider;
  }

  @Override
  public void run(Class<?> testClass, Wanted wanted, Wanted permitted, RerunEvents events)
      throws ReflectiveOperationException {
    Runner runner = Request.aClass(testClass).getRunner();
    if (runner instanceof ErrorReportingRunner
        && !wanted.test(testClass.getName(), "initializationError")) {
      return; // The class is another framework's.
    }
    try {
      new MethodFilter(wanted).apply(runner);
    } catch (NoTestsRemainException e) {
      return;
    }
    RunNotifier notifier = new RunNotifier();
    Result result = new Result();
    notifier.addListener(new Listener(events));
    notifier.addListener(result.createListener());
    Listeners.of(provider, RunListener.class).forEach(notifier::addListener);
    notifier.fireTestRunStarted(runner.getDescription());
    runner.run(notifier);
    notifier.fireTestRunFinished(result);
  }

  private static List<String> namesOf(Description test) {
    String method = test.getMethodName();
    return method == null ? Collections.emptyList() : Collections.singletonList(method);
  }

  private static final class MethodFilter extends Filter {
    private final Wanted wanted;

    MethodFilter(Wanted wanted) {
      this.wanted = wanted;
    }

    @Override
    public boolean shouldRun(Description node) {
      return namesOf(node).stream()
              .map(Selection::methodOf)
              .anyMatch(method -> wanted.test(node.getClassName(), method))
          || node.getChildren().stream().anyMatch(this::shouldRun);
    }

    @Override
    public String describe() {
      return "the tests to record again";
    }
  }

  private static final class Listener extends RunListener {
    private final RerunEvents events;
    private boolean ended;

    Listener(RerunEvents events) {
      this.events = events;
    }

    @Override
    public void testStarted(Description test) {
      ended = false;
      events.started(namesOf(test));
    }

    @Override
    public void testFailure(Failure failure) {
      ended = true;
      events.ended(namesOf(failure.getDescription()), Outcome.FAILED, failure.getException());
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
      ended = true;
      events.ended(namesOf(failure.getDescription()), Outcome.SKIPPED, null);
    }

    @Override
    public void testFinished(Description test) {
      if (!ended) {
        events.ended(namesOf(test), Outcome.PASSED, null);
      }
    }
  }
}
