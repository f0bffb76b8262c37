package io.github.pafl.maven.internal.hook;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures the time and the memory that this thread spends from now on. */
final class StageMeter {
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final long allocated = threads.getCurrentThreadAllocatedBytes();
  private final long start = System.nanoTime();

  String reading() {
    return (System.nanoTime() - start) / 1_000_000
        + " ms and allocated "
        + (threads.getCurrentThreadAllocatedBytes() - allocated) / 1000
        + " KB";
  }
}
