package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.runtime.Hooks;
import java.io.IOException;
import java.io.InputStream;
import java.util.Timer;
import java.util.TimerTask;

/** Ends this JVM when a test hangs or when Maven is gone. */
final class Watchdog {
  private final Timer timer = new Timer("pafl-watchdog", true);

  /** Maven holds the other end of the stream open, and writes nothing, as long as it lives. */
  Watchdog(InputStream fromMaven) {
    Thread orphanGuard = new Thread(() -> haltAtEndOf(fromMaven), "pafl-orphan-guard");
    orphanGuard.setDaemon(true);
    orphanGuard.start();
  }

  /** Ends the JVM after the time, unless the result is cancelled first. */
  TimerTask haltAfter(long millis) {
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            halt();
          }
        };
    timer.schedule(task, millis);
    return task;
  }

  static void halt() {
    Hooks.jvmEnding();
    Runtime.getRuntime().halt(1);
  }

  private static void haltAtEndOf(InputStream in) {
    try {
      in.read();
    } catch (IOException e) {
      // A broken pipe says the same as a closed one.
    }
    halt();
  }
}
