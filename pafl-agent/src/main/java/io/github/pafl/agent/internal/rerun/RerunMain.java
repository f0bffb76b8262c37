package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.effects.Disguise;
import io.github.pafl.agent.internal.effects.Guard;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.ThreadSample;
import io.github.pafl.agent.internal.runtime.Hooks;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import io.github.pafl.agent.internal.runtime.ThreadSampler;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs the tests of a {@link RerunPlan} serially, while the agent records them. */
public final class RerunMain {

  private RerunMain() {}

  /** Takes the agent's directory. */
  public static void main(String[] arguments)
      throws IOException,
          ReflectiveOperationException,
          InterruptedException,
          UnmodifiableClassException {
    File directory = new File(arguments[0]);

    DataInputStream fromMaven = new DataInputStream(System.in);
    RerunPlan plan;
    try {
      plan = RerunPlan.read(fromMaven);
    } catch (EOFException e) {
      OwnJvm.finish(directory); // Maven is gone.
      return;
    }
    Watchdog watchdog = new Watchdog(fromMaven);
    Guard guard = OwnJvm.guard();
    Guard.Listener listener =
        new Guard.Listener() {
          @Override
          public void refused() {
            // The traces of the tests before it are kept.
            Hooks.jvmEnding();
            Runtime.getRuntime().halt(1);
          }

          @Override
          public void halting() {
            OwnJvm.finish(directory);
          }
        };
    guard.listen(listener);
    // A test goes on when a JVM that it has started is refused, but it must get no verdict.
    RerunEvents.beforeEachVerdict(
        () -> {
          if (guard.hasRefused()) {
            listener.refused();
          }
        });
    OwnJvm.prepare(plan, directory);
    if (new File(directory, RerunPlan.UNWATCHED).exists()) {
      Disguise.hideAgents(directory);
    }
    List<Framework> frameworks = Frameworks.present(plan, directory);
    for (String file : plan.absentFiles) {
      Files.deleteIfExists(Paths.get(file));
    }
    if (new File(directory, ThreadSample.REQUEST).exists()) {
      ThreadSampler.start();
    }
    JvmDefaults defaults = new JvmDefaults();
    run(plan, frameworks, watchdog);
    while (!plan.reloaded.isEmpty() && !watchdog.isExiting()) {
      defaults.restore();
      // What one variant has written must not reach the next.
      guard.endExperiment();
      Files.createFile(new File(directory, RerunPlan.WAITING).toPath());
      plan = watchdog.nextPlan();
      run(plan, frameworks, watchdog);
    }
    if (!watchdog.isExiting()) {
      watchdog.exit();
    }
  }

  private static void run(RerunPlan plan, List<Framework> frameworks, Watchdog watchdog)
      throws IOException {
    silence();
    ClassLoader loader = ProjectLoader.of(plan.reloaded);
    Thread.currentThread().setContextClassLoader(loader);
    long start = System.nanoTime();
    long failingTests = 0;
    for (Selection selection : plan.selections) {
      long nanos = run(selection, loader, frameworks, watchdog, plan.limitMillis);
      failingTests += selection.failed ? nanos : 0;
    }
    repeat(plan, loader, frameworks, watchdog, System.nanoTime() - start, failingTests);
  }

  /**
   * A test takes far less than its JVM where most of the time goes to starting up, as a Spring
   * context's does. Only then is it repeated.
   *
   * @param all the nanoseconds that the first round took
   * @param failingTests how many of those the tests took that are to be repeated
   */
  private static void repeat(
      RerunPlan plan,
      ClassLoader loader,
      List<Framework> frameworks,
      Watchdog watchdog,
      long all,
      long failingTests) {
    long allowed = TimeUnit.SECONDS.toNanos(1) + all / 4;
    long start = System.nanoTime();
    for (int round = 0;
        round < plan.repeats && Math.max(failingTests, System.nanoTime() - start) < allowed;
        round++) {
      for (Selection selection : plan.selections) {
        if (selection.failed) {
          run(
              selection,
              loader,
              frameworks,
              watchdog,
              TimeUnit.NANOSECONDS.toMillis(all + allowed));
        }
      }
    }
  }

  /** Gives the nanoseconds that its tests took, without their class's set-up. */
  private static long run(
      Selection selection,
      ClassLoader loader,
      List<Framework> frameworks,
      Watchdog watchdog,
      long limitMillis) {
    if (watchdog.isExiting()) {
      return 0;
    }
    TimerTask stop = watchdog.stopAfter(limitMillis);
    RerunEvents events = new RerunEvents(selection.className);
    try {
      run(selection, Class.forName(selection.className, false, loader), frameworks, events);
    } catch (Exception | LinkageError e) {
      Hooks.problem(Problem.RERUN_FAILED, selection.className, e);
    }
    events.close();
    stop.cancel();
    Thread.interrupted();
    return events.nanosInTests();
  }

  static void run(
      Selection selection, Class<?> testClass, List<Framework> frameworks, RerunEvents events)
      throws Exception {
    Framework.Wanted permitted = oneOf(selection.permitted);
    if (!selection.namesById.isEmpty() && !frameworks.isEmpty()) {
      frameworks.get(0).runById(selection.namesById, permitted, events);
    }
    runFirstThatFits(frameworks, testClass, oneOf(selection.methods), permitted, events);
    // If no test has that name, it was the set-up or the tear-down, which any test will reach.
    Framework.Wanted neverStarted = neverStarted(selection);
    if (selection.failed && neverStarted == null) {
      runFirstThatFits(frameworks, testClass, permitted, permitted, events);
    } else if (selection.failed && neverStarted != null) {
      // The build ran none of them, so none may run here, should the set-up pass this time.
      events.onTestStart(() -> System.exit(0));
      runFirstThatFits(frameworks, testClass, neverStarted, permitted, events);
    }
  }

  /** The tests of the class, or of a suite's member, that failed before any of them started. */
  private static Framework.@Nullable Wanted neverStarted(Selection selection) {
    if (selection.permitted.isEmpty()) {
      return (className, method) -> true;
    }
    for (String key : selection.methods) {
      if (key.length() > 1
          && key.endsWith("#")
          && selection.permitted.stream()
              .noneMatch(other -> other.startsWith(key) || other.startsWith("#"))) {
        return (className, method) -> key.equals(Selection.key(className, ""));
      }
    }
    return null;
  }

  private static void runFirstThatFits(
      List<Framework> frameworks,
      Class<?> testClass,
      Framework.Wanted wanted,
      Framework.Wanted permitted,
      RerunEvents events)
      throws Exception {
    for (Framework framework : frameworks) {
      if (!events.sawAnyTest()) {
        framework.run(testClass, wanted, permitted, events);
      }
    }
  }

  private static Framework.Wanted oneOf(List<String> keys) {
    Set<String> set = new HashSet<>(keys);
    return (className, method) ->
        set.contains(Selection.key(className, method)) || set.contains(Selection.key("", method));
  }

  /** What is left on the real streams is then the JVM's own word on why it could not start. */
  static void silence() {
    PrintStream nowhere =
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int unused) {}

              @Override
              public void write(byte[] unused, int offset, int length) {}
            });
    System.setOut(nowhere);
    System.setErr(nowhere);
    System.setIn(new ByteArrayInputStream(new byte[0]));
  }
}
