package io.github.pafl.agent.internal.instrument;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method of Surefire or of a framework that marks a boundary between tests. */
final class HookPoint {
  /** The hook takes no argument. */
  static final int NO_ARGUMENT = -1;

  private static final int THIS = 0;
  private static final int FIRST_PARAMETER = 1;

  final String method;

  /** The local variable that is handed to the hooks. */
  final int argument;

  final String onEntry;
  final @Nullable String onExit;

  private HookPoint(String method, int argument, String onEntry, @Nullable String onExit) {
    this.method = method;
    this.argument = argument;
    this.onEntry = onEntry;
    this.onExit = onExit;
  }

  /** The hook points of a class. Their hooks are the methods of {@link Hooks}. */
  static List<HookPoint> in(String className) {
    if (className.startsWith("org/apache/maven/surefire/")) {
      // By simple name: Surefire has moved these between packages.
      return inSurefire(className.substring(className.lastIndexOf('/') + 1));
    }
    switch (className) {
      case "org/junit/runners/ParentRunner":
      case "junit/extensions/TestSetup":
        return Arrays.asList(new HookPoint("run", THIS, "runnerStarted", "runnerFinished"));
      case "org/testng/TestRunner":
        return Arrays.asList(new HookPoint("run", NO_ARGUMENT, "groupStarted", null));
      case "org/springframework/test/context/cache/DefaultCacheAwareContextLoaderDelegate":
        return Arrays.asList(
            new HookPoint("loadContext", FIRST_PARAMETER, "contextRequested", "contextReturned"));
      default:
        return Collections.emptyList();
    }
  }

  /** Where a library keeps the error of a failed assertion, instead of throwing it. */
  static List<HookPoint> ofSoftAssertionsIn(String className) {
    switch (className) {
      case "org/assertj/core/api/DefaultAssertionErrorCollector":
        return Arrays.asList(
            new HookPoint("collectAssertionError", NO_ARGUMENT, "failedSoftly", null));
      case "org/junit/rules/ErrorCollector":
        return Arrays.asList(new HookPoint("addError", NO_ARGUMENT, "failedSoftly", null));
      case "org/testng/asserts/Assertion":
        return Arrays.asList(new HookPoint("onAssertFailure", NO_ARGUMENT, "failedSoftly", null));
      default:
        return Collections.emptyList();
    }
  }

  private static List<HookPoint> inSurefire(String simpleName) {
    switch (simpleName) {
      case "ForkingRunListener":
        return Arrays.asList(
            event("testSetStarting", "testSetStarting"),
            event("testSetCompleted", "testSetCompleted"),
            event("testStarting", "testStarting"),
            event("testSucceeded", "testPassed"),
            event("testFailed", "testFailed"),
            event("testError", "testFailed"),
            event("testSkipped", "testSkipped"),
            event("testAssumptionFailure", "testSkipped"));
      case "RunListenerAdapter":
        return Arrays.asList(
            event("executionStarted", "nodeStarted"), event("executionFinished", "nodeFinished"));
      case "ConcurrentRunListener":
        return Arrays.asList(event("testStarting", "eventsReplayed"));
      case "ForkedBooter":
        // On a timeout Surefire halts the JVM, which runs no shutdown hook.
        return Arrays.asList(new HookPoint("kill", NO_ARGUMENT, "jvmEnding", null));
      default:
        return Collections.emptyList();
    }
  }

  private static HookPoint event(String method, String hook) {
    return new HookPoint(method, FIRST_PARAMETER, hook, null);
  }
}
