package io.github.pafl.maven.internal.rerun;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The time that is left for all re-runs of a build. Only time spent in them counts. */
public final class Budget {
  private final Duration total;
  private final AtomicLong spentNanos = new AtomicLong();

  public Budget(Duration total) {
    this.total = total;
  }

  Duration total() {
    return total;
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
