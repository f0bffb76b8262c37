package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TestName;
import io.github.pafl.engine.internal.recording.TestMethod;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds, among a JVM's runs, that of each test. The invocations of a method may share one name. */
final class RunMatcher {
  /** By the very invocation, then by its method, then as a failure of the class itself. */
  private static final List<Function<TestCase, String>> NAMINGS =
      List.of(test -> test.id().name(), TestCase::method, test -> "");

  /** A run that ended as the build's did is taken first, then one that failed, then any. */
  private static final List<BiPredicate<TestCase, TestRun>> FITS =
      List.of(
          (test, run) -> test.isReproducedBy(run.verdict(), run.thrown()),
          (test, run) -> test.failed() && run.verdict().asReported() == Outcome.FAILED,
          (test, run) -> true);

  private RunMatcher() {}

  /** No run serves two tests. A test that did not run has none. */
  static Map<TestCase, TestRun> match(List<TestCase> tests, List<TestRun> runs) {
    Map<TestMethod, Deque<Integer>> byName = new HashMap<>();
    for (int i = 0; i < runs.size(); i++) {
      TestName name = runs.get(i).name();
      for (String own :
          Stream.concat(name.names.stream(), name.names.stream().map(Selection::methodOf))
              .distinct()
              .toList()) {
        byName
            .computeIfAbsent(new TestMethod(name.className(), own), key -> new ArrayDeque<>())
            .add(i);
      }
    }
    Map<TestCase, TestRun> matches = new HashMap<>();
    Set<Integer> used = new HashSet<>();
    for (BiPredicate<TestCase, TestRun> fits : FITS) {
      for (Function<TestCase, String> naming : NAMINGS) {
        for (TestCase test : tests) {
          Deque<Integer> indexes = byName.get(new TestMethod(test.testClass(), naming.apply(test)));
          if (indexes != null && !matches.containsKey(test)) {
            take(indexes, used, index -> fits.test(test, runs.get(index)))
                .ifPresent(index -> matches.put(test, runs.get(index)));
          }
        }
      }
    }
    return matches;
  }

  private static <T> Optional<T> take(Deque<T> candidates, Set<T> used, Predicate<T> fits) {
    for (Iterator<T> each = candidates.iterator(); each.hasNext(); ) {
      T candidate = each.next();
      if (used.contains(candidate)) {
        each.remove();
      } else if (fits.test(candidate)) {
        used.add(candidate);
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }
}
