package io.github.pafl.agent.internal.adapter;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.rerun.Framework;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.io.File;
import java.util.Collections;
import java.util.List;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestFailure;
import junit.framework.TestResult;
import junit.framework.TestSuite;

/** Runs JUnit 3 tests in a project that has no later JUnit. */
public final class JUnit3Adapter implements Framework {
  public JUnit3Adapter(RerunPlan plan, File scratch) {}

  @Override
  public void run(Class<?> testClass, Wanted wanted, Wanted permitted, RerunEvents events)
      throws ReflectiveOperationException {
    if (!TestCase.class.isAssignableFrom(testClass)) {
      return;
    }
    suiteOf(testClass)
        .run(
            // Filtering here, and not in the suite, keeps the decorators that set its tests up.
            new TestResult() {
              @Override
              protected void run(TestCase test) {
                if (wanted.test(test.getClass().getName(), Selection.methodOf(test.getName()))) {
                  runOne(test, events);
                }
              }
            });
  }

  private static Test suiteOf(Class<?> testClass) throws ReflectiveOperationException {
    try {
      return (Test) testClass.getMethod("suite").invoke(null);
    } catch (NoSuchMethodException e) {
      return new TestSuite(testClass);
    }
  }

  private static void runOne(TestCase test, RerunEvents events) {
    List<String> names = Collections.singletonList(test.getName());
    events.started(names);
    TestResult result = new TestResult();
    test.run(result);
    List<TestFailure> failures = Collections.list(result.errors());
    failures.addAll(Collections.list(result.failures()));
    if (failures.isEmpty()) {
      events.ended(names, Outcome.PASSED, null);
    } else {
      events.ended(names, Outcome.FAILED, failures.get(0).thrownException());
    }
  }
}
