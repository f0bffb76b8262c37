package io.github.pafl.engine.internal.recording.execution;

import io.github.pafl.engine.internal.recording.TestId;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How long the tests of an execution took in the build. That is about the least that another run of
 * them needs.
 */
public final class Durations {
  /** Each test class has an object of its own, so that its time counts once. */
  private static final class SetUp {
    final Duration time;

    SetUp(Duration time) {
      this.time = time;
    }
  }

  private record Entry(Duration own, SetUp setUp) {}

  private final Map<String, Entry> entries = new HashMap<>();

  /** Takes a test class's whole time, and that of each of its tests. The rest is its set-up. */
  public void add(Duration whole, List<TestId> tests, List<Duration> times) {
    Duration rest = times.stream().reduce(whole, Duration::minus);
    SetUp setUp = new SetUp(rest.isNegative() ? Duration.ZERO : rest);
    for (int i = 0; i < tests.size(); i++) {
      entries.put(keyOf(tests.get(i)), new Entry(times.get(i), setUp));
    }
  }

  /**
   * The longest that one test or one class's set-up took. Whichever comes first in a JVM pays for
   * the start of the frameworks, so any test may need that long on its own.
   */
  public Duration longestStep() {
    return entries.values().stream()
        .flatMap(entry -> Stream.of(entry.own, entry.setUp.time))
        .max(Comparator.naturalOrder())
        .orElse(Duration.ZERO);
  }

  /** A test whose time is not known counts for nothing. */
  public Duration of(Collection<TestId> tests) {
    List<Entry> known =
        tests.stream().map(test -> entries.get(keyOf(test))).filter(Objects::nonNull).toList();
    return Stream.concat(
            known.stream().map(Entry::own),
            known.stream().map(Entry::setUp).distinct().map(setUp -> setUp.time))
        .reduce(Duration.ZERO, Duration::plus);
  }

  private static String keyOf(TestId test) {
    return test.className() + "#" + test.name();
  }
}
