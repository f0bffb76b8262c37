package io.github.pafl.agent.internal.runtime;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Fixture;
import io.github.pafl.agent.internal.journal.Journal;
import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Probe;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.journal.TestName;
import io.github.pafl.agent.internal.journal.ThreadSample;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.agent.internal.trace.Tracer;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * The calls that the agent weaves into Surefire, the test frameworks and the project's fixtures.
 * None of them throws.
 */
public final class Hooks {

  private static final Map<Integer, Integer> CONTEXT_PROBES = new HashMap<>();

  private static volatile @Nullable Recorder recorder;
  private static volatile @Nullable JvmDescriber describer;
  private static volatile @Nullable Thread testThread;
  private static volatile long testStart = System.nanoTime();

  private static volatile Runnable lastCheck = () -> {};
  private static volatile Runnable lastStep = () -> {};

  private Hooks() {}

  public static void connect(Recorder target, JvmDescriber jvm) {
    describer = jvm;
    recorder = target;
  }

  public static void testSetStarting(Object entry) {
    describeJvmIf(false);
    boundary(() -> setStarted(ReportEntries.nameOf(entry, false).className()));
  }

  public static void testSetCompleted(Object entry) {
    boundary(() -> Journal::setEnded);
  }

  public static void testStarting(Object entry) {
    describeJvmIf(false);
    testThread = Thread.currentThread();
    testStart = System.nanoTime();
    boundary(
        () -> {
          TestName name = ReportEntries.nameOf(entry, false);
          return journal -> journal.testStarted(thread(), name);
        });
  }

  public static void testPassed(Object entry) {
    testEnded(entry, Outcome.PASSED);
  }

  public static void testFailed(Object entry) {
    describeJvmIf(true);
    testEnded(entry, Outcome.FAILED);
  }

  public static void testSkipped(Object entry) {
    testEnded(entry, Outcome.SKIPPED);
  }

  public static void eventsReplayed(Object entry) {
    describeJvmIf(true);
    boundary(() -> Journal::eventsReplayed);
  }

  /** The JUnit Platform starts a node of its test plan. */
  public static void nodeStarted(Object identifier) {
    describeJvmIf(false);
    boundary(
        () -> {
          PlatformNodes.enter(identifier);
          String id = PlatformNodes.scopeId(identifier);
          if (id != null) {
            return journal -> journal.scopeOpened(thread(), id);
          }
          return PlatformNodes.isEngine(identifier) ? Hooks::discardDiscovery : null;
        });
  }

  public static void nodeFinished(Object identifier) {
    boundary(
        () -> {
          PlatformNodes.enter(identifier);
          String id = PlatformNodes.scopeId(identifier);
          return id == null ? null : journal -> journal.scopeClosed(id);
        });
  }

  /** A JUnit 3 or 4 runner begins to run its class-level set-up and its children. */
  public static void runnerStarted(Object runner) {
    describeJvmIf(false);
    boundary(
        () -> {
          Arguments.ofRunner(runner);
          String id = idOf(runner);
          return journal -> journal.scopeOpened(thread(), id);
        });
  }

  public static void runnerFinished(Object runner) {
    boundary(
        () -> {
          Arguments.ofRunner(null);
          String id = idOf(runner);
          return journal -> journal.scopeClosed(id);
        });
  }

  public static void groupStarted() {
    boundary(() -> Journal::groupStarted);
  }

  public static void fixtureStarted(String role, int owner, String method) {
    withinTest(
        new Recorder.Entry() {
          private final long thread = thread();

          @Override
          public void writeTo(Journal journal) throws IOException {
            journal.fixtureOpened(thread, Fixture.valueOf(role), owner, method);
          }
        });
  }

  public static void fixtureFinished(boolean threw) {
    withinTest(
        new Recorder.Entry() {
          private final long thread = thread();

          @Override
          public void writeTo(Journal journal) throws IOException {
            journal.fixtureClosed(thread, threw);
          }
        });
  }

  /**
   * A class loader is about to define a class. Alone among the hooks, this may overflow the stack.
   */
  public static void definingClass() {
    StackRoom.require();
  }

  /** Spring looks up an application context, and builds it if no earlier test did. */
  public static void contextRequested(Object configuration) {
    boundary(
        () -> {
          int owner = contextProbe(configuration.hashCode());
          Probes.HITS[owner] = 1;
          return journal -> journal.fixtureOpened(thread(), Fixture.SHARED, owner, "");
        });
  }

  public static void contextReturned(Object configuration) {
    fixtureFinished(false);
  }

  public static void failedSoftly() {
    Tracer.failedSoftly();
  }

  public static void jvmEnding() {
    Recorder target = recorder;
    Thread running = testThread;
    if (target != null) {
      try {
        Tracer.flush();
        lastCheck.run();
        noteThreads(running != null);
        target.end(whereItEnded(running));
      } catch (Throwable e) {
        // The plugin reports the journal as cut off.
      }
      lastStep.run();
    }
  }

  private static String whereItEnded(@Nullable Thread running) {
    try {
      String exit = Traces.ofUnexpectedExit();
      return exit.isEmpty() && running != null ? Traces.of(running.getStackTrace()) : exit;
    } catch (SecurityException e) {
      return "";
    }
  }

  /** Sets what to do when the JVM ends, before its journal is closed and after. */
  public static void atEnd(Runnable check, Runnable step) {
    lastCheck = check;
    lastStep = step;
  }

  public static void problem(Problem kind, String subject, Throwable cause) {
    Recorder target = recorder;
    if (target != null) {
      target.problem(kind, subject, cause.toString());
    }
  }

  /** Tests that fail, or that may be running in parallel, run again in a JVM like this one. */
  private static void describeJvmIf(boolean needed) {
    JvmDescriber jvm = describer;
    Recorder target = recorder;
    try {
      if (jvm != null
          && target != null
          && (jvm.isOnSecondThread() || needed || jvm.onlyDescribes)) {
        JvmDescription description = jvm.describeOnce();
        if (description != null) {
          target.write(journal -> journal.jvmDescribed(description));
        }
      }
    } catch (Throwable e) {
      problem(Problem.RERUN_FAILED, "", e);
    }
    if (jvm != null && jvm.onlyDescribes) {
      jvmEnding();
      Runtime.getRuntime().halt(1);
    }
  }

  private static void testEnded(Object entry, Outcome outcome) {
    testThread = null;
    boundary(
        () -> {
          TestName name = ReportEntries.nameOf(entry, true);
          Thrown thrown =
              outcome == Outcome.FAILED
                  ? ReportEntries.thrownIn(entry).after((System.nanoTime() - testStart) / 1_000_000)
                  : Thrown.NOTHING;
          if (outcome == Outcome.FAILED && thrown.isTimeout()) {
            noteThreads(true);
          }
          return journal -> journal.testEnded(thread(), name, outcome, thrown);
        });
  }

  /** The argument says whether to look at them now, where they are not being sampled. */
  static void noteThreads(boolean now) {
    List<ThreadSample> threads = ThreadSampler.take(now);
    if (!threads.isEmpty()) {
      requireNonNull(recorder).write(journal -> journal.threadsSeen(threads));
    }
  }

  private static Recorder.Entry setStarted(String name) {
    return journal -> journal.setStarted(name);
  }

  // An empty scope takes what ran before it, which here is the discovery of all test classes.
  private static void discardDiscovery(Journal journal) throws IOException {
    journal.scopeOpened(thread(), "");
    journal.scopeClosed("");
  }

  private static int contextProbe(int key) {
    Recorder target = requireNonNull(recorder);
    synchronized (target) {
      Integer known = CONTEXT_PROBES.get(key);
      if (known != null) {
        return known;
      }
      int probe = target.nextProbe();
      String name = "context " + key;
      List<Probe> probes = Collections.singletonList(Probe.use(name));
      target.classLoaded(
          new ProbeTable(
              name, ProbeTable.NO_ROOT, 0, "", false, Collections.emptyList(), probe, probes));
      CONTEXT_PROBES.put(key, probe);
      return probe;
    }
  }

  private static String idOf(Object runner) throws ReflectiveOperationException {
    Object testClass = Getters.call(Getters.call(runner, "getTestClass"), "getJavaClass");
    return System.identityHashCode(runner)
        + (testClass instanceof Class ? " " + ((Class<?>) testClass).getName() : "");
  }

  static long thread() {
    return Thread.currentThread().getId();
  }

  /** Prepares an event outside the recorder's lock, since that may run the framework's code. */
  static void boundary(Callable<Recorder.@Nullable Entry> preparation) {
    Recorder target = recorder;
    if (target == null) {
      return;
    }
    try {
      Recorder.Entry event = preparation.call();
      if (event != null) {
        target.boundary(event);
      }
    } catch (Throwable e) {
      problem(Problem.AGENT_FAILED, "", e);
    }
  }

  /** For an event in the middle of a test, whose thread may have little stack. */
  private static void withinTest(Recorder.Entry event) {
    Recorder target = recorder;
    try {
      if (target != null) {
        // An overflow within the event would cut the journal off.
        StackRoom.require();
        target.boundary(event);
      }
    } catch (Throwable e) {
      // With no stack left, the fixture's lines count only for the test that is running.
    }
  }
}
