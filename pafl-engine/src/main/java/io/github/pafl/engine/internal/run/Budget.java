package io.github.pafl.engine.internal.run;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Time for re-runs, counted from when it is made. */
public final class Budget {
  private final Duration setting;
  private final Duration allowed;
  private final LongSupplier nanoTime;
  private final long start;

  /**
   * A budget of the allowed time.
   *
   * @param setting what the user gave for the whole build, which warnings quote
   */
  public Budget(Duration setting, Duration allowed, LongSupplier nanoTime) {
    this.setting = setting;
    this.allowed = allowed;
    this.nanoTime = nanoTime;
    start = nanoTime.getAsLong();
  }

  /** A part of what is left. What that part does not use stays with this budget. */
  public Budget share(double fraction) {
    return new Budget(setting, Duration.ofNanos((long) (left().toNanos() * fraction)), nanoTime);
  }

  public Duration setting() {
    return setting;
  }

  public Duration spent() {
    return Duration.ofNanos(nanoTime.getAsLong() - start);
  }

  /** Never negative. */
  public Duration left() {
    Duration left = allowed.minus(spent());
    return left.isNegative() ? Duration.ZERO : left;
  }

  public boolean isSpent() {
    return left().toMillis() == 0;
  }

  /** 0 at the start, and 1 when it is spent. */
  public double usedShare() {
    return isSpent() ? 1 : (double) spent().toNanos() / allowed.toNanos();
  }
}
