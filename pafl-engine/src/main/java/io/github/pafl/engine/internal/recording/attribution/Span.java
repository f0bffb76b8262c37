package io.github.pafl.engine.internal.recording.attribution;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A test, a scope or a fixture that has begun and not yet ended. */
final class Span<T> {
  final T subject;
  final long thread;
  Hits hits = Hits.NONE;

  Span(T subject, long thread) {
    this.subject = subject;
    this.thread = thread;
  }

  void add(Hits more) {
    hits = hits.plus(more);
  }

  /** Removes and returns the latest span that matches, or null. */
  static <T> @Nullable Span<T> removeLast(List<Span<T>> spans, Predicate<Span<T>> condition) {
    for (int i = spans.size() - 1; i >= 0; i--) {
      if (condition.test(spans.get(i))) {
        return spans.remove(i);
      }
    }
    return null;
  }
}
