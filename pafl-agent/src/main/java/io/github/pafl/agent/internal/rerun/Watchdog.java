package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.runtime.Hooks;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Ends this JVM when a test hangs, when the budget has ended or when Maven is gone. */
final class Watchdog {
  private static final long SHUTDOWN_MILLIS = 3_000;

  private final Timer timer = new Timer("pafl-watchdog", true);
  private final BlockingQueue<RerunPlan> plans = new LinkedBlockingQueue<>();
  private volatile boolean exiting;

  /** Maven holds the other end of the stream open as long as the JVM may run. */
  Watchdog(DataInputStream fromMaven) {
    Thread orphanGuard = new Thread(() -> stopAtEndOf(fromMaven), "pafl-orphan-guard");
    orphanGuard.setDaemon(true);
    orphanGuard.start();
  }

  /** Ends the JVM after the time, unless the result is cancelled first. */
  TimerTask stopAfter(long millis) {
    // The timer's thread must stay free to halt the JVM.
    return after(millis, () -> new Thread(this::exit, "pafl-stop").start());
  }

  /** The tests' shutdown hooks stop their servers and delete their files, but one may hang. */
  void exit() {
    exiting = true;
    Hooks.jvmEnding();
    after(SHUTDOWN_MILLIS, () -> Runtime.getRuntime().halt(1));
    System.exit(0);
  }

  private TimerTask after(long millis, Runnable action) {
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            action.run();
          }
        };
    timer.schedule(task, millis);
    return task;
  }

  RerunPlan nextPlan() throws InterruptedException {
    return plans.take();
  }

  private void stopAtEndOf(DataInputStream in) {
    try {
      while (true) {
        plans.add(RerunPlan.read(in));
      }
    } catch (IOException e) {
      // A broken pipe says the same as a closed one.
    }
    exit();
  }

  boolean isExiting() {
    return exiting;
  }
}
