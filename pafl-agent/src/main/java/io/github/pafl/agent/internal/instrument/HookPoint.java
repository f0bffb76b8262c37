package io.github.pafl.agent.internal.instrument;

import org.jspecify.annotations.Nullable;

/** A method of Surefire or of a framework that marks a boundary between tests. */
final class HookPoint {
  /** The hook takes no argument. */
  static final int NO_ARGUMENT = -1;

  private static final HookPoint[] NONE = {};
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
  static HookPoint[] in(String className) {
    if (className.startsWith("org/apache/maven/surefire/")) {
      // By simple name: Surefire has moved these between packages.
      return inSurefire(className.substring(className.lastIndexOf('/') + 1));
    }
    switch (className) {
      case "org/junit/runners/ParentRunner":
      case "junit/extensions/TestSetup":
        return all(new HookPoint("run", THIS, "runnerStarted", "runnerFinished"));
      case "org/testng/TestRunner":
        return all(new HookPoint("run", NO_ARGUMENT, "groupStarted", null));
      case "org/springframework/test/context/cache/DefaultCacheAwareContextLoaderDelegate":
        return all(
            new HookPoint("loadContext", FIRST_PARAMETER, "contextRequested", "contextReturned"));
      default:
        return NONE;
    }
  }

  /** Where a library keeps the error of a failed assertion, instead of throwing it. */
  static HookPoint[] ofSoftAssertionsIn(String className) {
    switch (className) {
      case "org/assertj/core/api/DefaultAssertionErrorCollector":
        return all(new HookPoint("collectAssertionError", NO_ARGUMENT, "failedSoftly", null));
      case "org/junit/rules/ErrorCollector":
        return all(new HookPoint("addError", NO_ARGUMENT, "failedSoftly", null));
      case "org/testng/asserts/Assertion":
        return all(new HookPoint("onAssertFailure", NO_ARGUMENT, "failedSoftly", null));
      default:
        return NONE;
    }
  }

  private static HookPoint[] inSurefire(String simpleName) {
    switch (simpleName) {
      case "ForkingRunListener":
        return all(
            event("testSetStarting", "testSetStarting"),
            event("testSetCompleted", "testSetCompleted"),
            event("testStarting", "testStarting"),
            event("testSucceeded", "testPassed"),
            event("testFailed", "testFailed"),
            event("testError", "testFailed"),
            event("testSkipped", "testSkipped"),
            event("testAssumptionFailure", "testSkipped"));
      case "RunListenerAdapter":
        return all(
            event("executionStarted", "nodeStarted"), event("executionFinished", "nodeFinished"));
      case "ConcurrentRunListener":
        return all(event("testStarting", "eventsReplayed"));
      case "ForkedBooter":
        // On a timeout Surefire halts the JVM, which runs no shutdown hook.
        return all(new HookPoint("kill", NO_ARGUMENT, "jvmEnding", null));
      default:
        return NONE;
    }
  }

  private static HookPoint event(String method, String hook) {
    return new HookPoint(method, FIRST_PARAMETER, hook, null);
  }

  /** The start of each way in which a class loader defines a class. */
  static HookPoint[] inClassLoader() {
    return all(new HookPoint("defineClass", NO_ARGUMENT, "definingClass", null));
  }

  // Arrays, since this runs on tests' threads, where the JDK's collections may be mocked.
  private static HookPoint[] all(HookPoint... points) {
    return points;
  }
}
