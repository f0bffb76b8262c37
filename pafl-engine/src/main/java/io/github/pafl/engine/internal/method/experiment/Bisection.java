package io.github.pafl.engine.internal.method.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds few items that are enough for something to hold, with few questions if they stand early.
 */
public final class Bisection {
  private Bisection() {}

  /**
   * Gives some of the items, none of which can be left out.
   *
   * @param items the likeliest first. With all of them it is known to hold, and with none not to.
   */
  public static <T> List<T> minimal(List<T> items, Predicate<List<T>> holds) {
    List<T> needed = new ArrayList<>();
    // It holds with the needed items and the rest.
    for (List<T> rest = items; !rest.isEmpty() && (needed.isEmpty() || !holds.test(needed)); ) {
      int low = 0;
      int high = rest.size();
      while (high - low > 1) {
        // The likeliest alone first.
        int middle = low == 0 && high == rest.size() ? 1 : (low + high) / 2;
        if (holds.test(Stream.concat(needed.stream(), rest.stream().limit(middle)).toList())) {
          high = middle;
        } else {
          low = middle;
        }
      }
      needed.add(rest.get(high - 1));
      rest = rest.subList(0, high - 1);
    }
    return withoutSuperfluous(needed, holds);
  }

  /** Where one item can spoil what others do, a third may only have seemed needed. */
  private static <T> List<T> withoutSuperfluous(List<T> needed, Predicate<List<T>> holds) {
    for (T item : needed.size() > 1 ? needed : List.<T>of()) {
      List<T> others = needed.stream().filter(other -> !other.equals(item)).toList();
      if (holds.test(others)) {
        return withoutSuperfluous(others, holds);
      }
    }
    return needed;
  }
}
