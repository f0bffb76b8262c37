package io.github.pafl.agent.internal.runtime;

import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Does the agent's work while a test's thread waits.
 *
 * <p>On the test's own thread that work would meet the test's mocks, which Mockito keeps for each
 * thread, and could run out of stack. Tasks are therefore classes, not lambdas, which the calling
 * thread would have to link, and the hand-over uses nothing but a monitor.
 */
public final class AgentThread extends Thread {
  /** No task takes so long. Waiting on could only turn a deadlock of ours into a hung build. */
  private static final long LIMIT_NANOS = 60_000_000_000L;

  /** A thread that takes no task for so long has been suspended, as a debugger does, or killed. */
  private static final long IDLE_NANOS = 2_000_000_000L;

  private static final Object LOCK = new Object();
  private static volatile @Nullable AgentThread instance;
  private static @Nullable Task<?> waiting;
  private static boolean busy;
  private static boolean stuck;

  /**
   * A piece of work. It must take no lock that a test's thread may hold, such as a class loader's.
   */
  public abstract static class Task<T> {
    private @Nullable Task<?> next;
    private boolean done;
    private @Nullable T result;
    private @Nullable Throwable failure;

    protected abstract @Nullable T work() throws Throwable;

    /** Does the work on the agent's thread, if that has been started, and throws what it threw. */
    public final @Nullable T call() throws Throwable {
      if (instance == null || isCurrent() || !handOver(this)) {
        return work();
      }
      if (failure != null) {
        throw failure;
      }
      return result;
    }

    private void complete() {
      try {
        result = work();
      } catch (Throwable e) {
        failure = e;
      }
    }
  }

  private AgentThread(ThreadGroup group) {
    super(group, "pafl-agent");
  }

  /** Starts it among the JVM's own threads, where a test that counts its threads does not look. */
  public static void launch() {
    ThreadGroup group = currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    AgentThread thread = new AgentThread(group);
    thread.setDaemon(true);
    thread.start();
    instance = thread;
  }

  public static boolean isCurrent() {
    return currentThread() instanceof AgentThread;
  }

  @Override
  public void run() {
    while (true) {
      Task<?> task = take();
      task.complete();
      synchronized (LOCK) {
        task.done = true;
        busy = false;
        // A debugger or a suspended machine had only held it up.
        stuck = false;
        LOCK.notifyAll();
      }
    }
  }

  private static Task<?> take() {
    synchronized (LOCK) {
      while (waiting == null) {
        try {
          LOCK.wait();
        } catch (InterruptedException e) {
          // Some tests interrupt every thread that they find.
        }
      }
      Task<?> task = waiting;
      waiting = task.next;
      busy = true;
      return task;
    }
  }

  /** False if the thread is not there to take it, in which case the caller does the work. */
  private static boolean handOver(Task<?> task) throws TimeoutException {
    boolean interrupted = false;
    boolean withdrawn = false;
    long start = System.nanoTime();
    synchronized (LOCK) {
      task.next = waiting;
      waiting = task;
      LOCK.notifyAll();
      while (!task.done && !stuck && !withdrawn) {
        try {
          LOCK.wait(IDLE_NANOS / 4_000_000);
        } catch (InterruptedException e) {
          interrupted = true;
        }
        long waited = System.nanoTime() - start;
        withdrawn = task.equals(waiting) && !busy && waited > IDLE_NANOS;
        stuck |= !task.done && waited > LIMIT_NANOS;
      }
      if (withdrawn) {
        waiting = task.next;
      }
    }
    if (interrupted) {
      currentThread().interrupt();
    }
    if (!task.done && !withdrawn) {
      throw new TimeoutException("the agent's thread does not answer");
    }
    return !withdrawn;
  }
}
