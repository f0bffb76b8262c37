package io.github.pafl.engine.internal.run.workspace;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What must be closed before Maven ends, even if it is stopped by a signal. */
public final class Cleanups implements Closeable {
  /** Makes something that must be closed. */
  public interface Opener<T> {
    T open() throws IOException;
  }

  /** A process, which a signal ends at once. */
  public interface Running extends Closeable {}

  /** How long a signal waits for a report. */
  private static final Duration LAST_WORK = Duration.ofSeconds(20);

  private final Deque<Closeable> open = new ArrayDeque<>();
  private @Nullable Thread hook;
  private boolean stopped;
  private @Nullable Runnable onSignal;
  private boolean signalled;

  /** Nothing is opened once Maven is stopping, since nothing would close it. */
  public synchronized <T extends Closeable> T add(Opener<T> opener) throws IOException {
    try {
      if (hook == null) {
        Thread thread = new Thread(this::stop, "pafl-cleanup");
        Runtime.getRuntime().addShutdownHook(thread);
        hook = thread;
      }
    } catch (IllegalStateException e) {
      stopped = true;
    }
    if (stopped) {
      throw new IOException("Maven is stopping");
    }
    T opened = opener.open();
    open.push(opened);
    return opened;
  }

  /** Closes one thing now, unless that has been done. */
  public synchronized void close(Closeable item) throws IOException {
    if (open.remove(item)) {
      item.close();
    }
  }

  /**
   * Until this is called again with null, a signal runs the action, ends all processes, and then
   * waits a while for that call.
   */
  public synchronized void delayStop(@Nullable Runnable action) {
    onSignal = action;
    notifyAll();
  }

  /** Whether a signal has come, even if it is still waiting. */
  public synchronized boolean isSignalled() {
    return signalled;
  }

  public synchronized boolean isStopped() {
    return stopped;
  }

  /** Closes what is left, the latest first. */
  @Override
  public synchronized void close() {
    while (!open.isEmpty()) {
      try {
        open.pop().close();
      } catch (IOException | RuntimeException e) {
        // The others must still be closed. A directory that is left goes with the next build.
      }
    }
    if (hook != null && !signalled) {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException e) {
        // The shutdown hook is running, and finds nothing left.
      }
      hook = null;
    }
  }

  private synchronized void stop() {
    signalled = true;
    try {
      if (onSignal != null) {
        onSignal.run();
        for (Closeable item : List.copyOf(open)) {
          if (item instanceof Running) {
            close(item);
          }
        }
      }
      long end = System.nanoTime() + LAST_WORK.toNanos();
      while (onSignal != null && System.nanoTime() < end) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
    } catch (IOException | InterruptedException e) {
      // All is closed now in any case.
    }
    stopped = true;
    close();
  }
}
