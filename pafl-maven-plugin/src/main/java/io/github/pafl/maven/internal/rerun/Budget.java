package io.github.pafl.maven.internal.rerun;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The time that is left for all re-runs of a build. Only time spent in them counts. */
final class Budget {
  private final Duration total;
  private final AtomicLong spentNanos = new AtomicLong();

  Budget(Duration total) {
    this.total = total;
  }

  Duration total() {
    return total;
  }

  /** Runs work that may use only a share of what is left. */
  void withShare(double share, Runnable work) {
    long withheld = (long) (Math.max(0, left().toNanos()) * (1 - share));
    spentNanos.addAndGet(withheld);
    try {
      work.run();
    } finally {
      spentNanos.addAndGet(-withheld);
    }
  }

  Duration left() {
    return total.minusNanos(spentNanos.get());
  }

  boolean isSpent() {
    return left().toMillis() <= 0;
  }

  void spend(Duration time) {
    spentNanos.addAndGet(time.toNanos());
  }
}
