package io.github.pafl.engine.internal.run;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Time for re-runs, counted from when it is made. */
public final class Budget {
  /** A default budget grows no further than this. */
  public static final Duration MAX_GROWTH = Duration.ofMinutes(10);

  private final LongSupplier nanoTime;
  private final long start;
  private final @Nullable Budget whole;
  private final boolean mayGrow;
  private Duration setting;
  private Duration allowed;
  private volatile boolean cancelled;

  /**
   * A budget of the allowed time.
   *
   * @param setting what the user gave for the whole build, which warnings quote
   */
  public Budget(Duration setting, Duration allowed, LongSupplier nanoTime) {
    this(setting, allowed, nanoTime, null, false);
  }

  private Budget(
      Duration setting,
      Duration allowed,
      LongSupplier nanoTime,
      @Nullable Budget whole,
      boolean mayGrow) {
    this.setting = setting;
    this.allowed = allowed;
    this.nanoTime = nanoTime;
    this.whole = whole;
    this.mayGrow = mayGrow;
    start = nanoTime.getAsLong();
  }

  /** Leaves no time to it or to any part of it. Any thread may call this. */
  public void cancel() {
    cancelled = true;
  }

  private boolean isCancelled() {
    return cancelled || (whole != null && whole.isCancelled());
  }

  /** The same as a default, which grows where tests are slow. One that the user set does not. */
  public Budget growing() {
    return new Budget(setting, left(), nanoTime, whole, true);
  }

  /** Allows so much in all, if it may grow. What it is a part of grows with it. */
  public void growTo(Duration total) {
    Duration more = (total.compareTo(MAX_GROWTH) < 0 ? total : MAX_GROWTH).minus(allowed);
    if (mayGrow && !more.isNegative()) {
      for (Budget each = this; each != null; each = each.whole) {
        each.allowed = each.allowed.plus(more);
        each.setting = each.setting.plusSeconds(more.toSeconds());
      }
    }
  }

  /** For one run whose length is not known yet: more than is left, if this may grow. */
  public Budget atLeast(Duration time) {
    return mayGrow && left().compareTo(time) < 0 && spent().compareTo(MAX_GROWTH) < 0
        ? part(time)
        : this;
  }

  public Budget atMost(Duration time) {
    return left().compareTo(time) > 0 ? part(time) : this;
  }

  /** A part of what is left. What that part does not use stays with this budget. */
  public Budget share(double fraction) {
    return part(Duration.ofNanos((long) (left().toNanos() * fraction)));
  }

  private Budget part(Duration time) {
    return new Budget(setting, time, nanoTime, this, mayGrow);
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
    return left.isNegative() || isCancelled() ? Duration.ZERO : left;
  }

  public boolean isSpent() {
    return left().toMillis() == 0;
  }

  /** 0 at the start, and 1 when it is spent. */
  public double usedShare() {
    return isSpent() ? 1 : (double) spent().toNanos() / allowed.toNanos();
  }
}
