package io.github.pafl.agent.internal.runtime;

import io.github.pafl.agent.internal.journal.ThreadSample;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Looks at what the threads do: once when time has run out, or all through a test if asked to. */
public final class ThreadSampler {
  private static final long INTERVAL_MILLIS = 20;
  private static final int MAX_STACKS = 2_000;

  /** Each stack that has been seen, by all that tells it from others. */
  private static final Map<String, ThreadSample> STACKS = new LinkedHashMap<>();

  /** Threads that an earlier test left stuck say nothing about a later one. */
  private static final Set<String> REPORTED = new HashSet<>();

  private static volatile boolean sampling;

  private ThreadSampler() {}

  /** Samples from now on. */
  public static void start() {
    sampling = true;
    Thread thread = new Thread(ThreadSampler::sampleForEver, "pafl-sampler");
    thread.setDaemon(true);
    thread.start();
  }

  static synchronized void testStarted() {
    STACKS.clear();
  }

  /** The samples since the test began, if any are taken, or else one look if it is wanted. */
  static synchronized List<ThreadSample> take(boolean wanted) {
    if (wanted && !sampling) {
      sample();
      STACKS.keySet().removeIf(key -> !REPORTED.add(key));
    }
    List<ThreadSample> samples = new ArrayList<>(STACKS.values());
    STACKS.clear();
    return samples;
  }

  private static void sampleForEver() {
    try {
      while (true) {
        sample();
        Thread.sleep(INTERVAL_MILLIS);
      }
    } catch (InterruptedException e) {
      // A test has interrupted all threads. The samples so far still count.
    }
  }

  private static synchronized void sample() {
    try {
      for (ThreadInfo thread : ManagementFactory.getThreadMXBean().dumpAllThreads(false, false)) {
        boolean running = thread.getThreadState() == Thread.State.RUNNABLE;
        String trace = Traces.of(thread.getStackTrace());
        String key = thread.getThreadId() + " " + running + " " + thread.getLockOwnerId() + trace;
        ThreadSample known = STACKS.get(key);
        if (known != null || STACKS.size() < MAX_STACKS) {
          STACKS.put(
              key,
              new ThreadSample(
                  thread.getThreadId(),
                  thread.getThreadName(),
                  running,
                  thread.getLockOwnerId(),
                  trace,
                  known == null ? 1 : known.count + 1));
        }
      }
    } catch (SecurityException e) {
      // The failure's own stack trace must do.
    }
  }
}
