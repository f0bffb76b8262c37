package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TestName;
import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.collect.Observation;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.warning.RerunWarnings;
import io.github.pafl.maven.internal.warning.Warning;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds, for each test of a class, the run in which it ended the same way again. */
final class Reproduction {
  /** By the very invocation, then by its method, then as a failure of the class itself. */
  private static final List<Function<Candidate, String>> NAMINGS =
      List.of(t -> t.id().name(), Candidate::method, t -> "");

  private record Key(String className, String name) {}

  private Reproduction() {}

  static Map<Candidate, Observation> match(List<Candidate> tests, List<Observation> observations) {
    List<Observation> sound =
        observations.stream().filter(observation -> observation.coverage() != null).toList();
    Map<Candidate, Observation> matches = new LinkedHashMap<>();
    matchRuns(tests, sound.stream().map(Observation::run).toList(), Candidate::isReproducedBy)
        .forEach((test, index) -> matches.put(test, sound.get(index)));
    return matches;
  }

  /** For each test, the index of a run of it that fits. No run serves two tests. */
  static Map<Candidate, Integer> matchRuns(
      List<Candidate> tests, List<TestRun> runs, BiPredicate<Candidate, TestRun> fits) {
    Map<Key, Deque<Integer>> byName = new HashMap<>();
    for (int i = 0; i < runs.size(); i++) {
      TestName name = runs.get(i).name();
      for (String own :
          Stream.concat(name.names.stream(), name.names.stream().map(Selection::methodOf))
              .distinct()
              .toList()) {
        byName.computeIfAbsent(new Key(name.className(), own), key -> new ArrayDeque<>()).add(i);
      }
    }
    Map<Candidate, Integer> matches = new LinkedHashMap<>();
    Set<Integer> used = new HashSet<>();
    for (Function<Candidate, String> naming : NAMINGS) {
      for (Candidate test : tests) {
        Deque<Integer> indexes = byName.get(new Key(test.testClass(), naming.apply(test)));
        if (indexes != null && !matches.containsKey(test)) {
          take(indexes, used, index -> fits.test(test, runs.get(index)))
              .ifPresent(index -> matches.put(test, index));
        }
      }
    }
    return matches;
  }

  /**
   * How the runs of tests that were not reproduced ended instead, where they ended at all.
   *
   * @param runs those that no other test has taken
   */
  static Map<Candidate, TestRun> differing(List<Candidate> tests, List<TestRun> runs) {
    Map<Candidate, TestRun> found = new LinkedHashMap<>();
    matchRuns(tests, runs, (test, run) -> run.verdict().asReported() == Verdict.FAILED)
        .forEach((test, index) -> found.put(test, runs.get(index)));
    matchRuns(tests, runs, (test, run) -> run.verdict() == Verdict.PASSED)
        .forEach((test, index) -> found.putIfAbsent(test, runs.get(index)));
    return found;
  }

  /** A warning that says what the first of the tests did the second time. */
  static Warning warning(
      List<Candidate> tests, Map<Candidate, TestRun> differing, String consequence) {
    TestRun run = differing.get(tests.get(0));
    String instead =
        run == null
            ? "did not run, or did not end"
            : run.verdict() == Verdict.PASSED
                ? "passed"
                : "failed differently ("
                    + Failure.cut(
                        run.thrown().messages.stream()
                            .filter(message -> !message.isBlank())
                            .findFirst()
                            .orElse(run.trace().lines().findFirst().orElse(""))
                            .strip()
                            .replaceAll("\\s+", " "),
                        160)
                    + ")";
    return RerunWarnings.notReproduced(
        tests.stream().map(test -> test.result().shortName()).toList(), instead, consequence);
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
