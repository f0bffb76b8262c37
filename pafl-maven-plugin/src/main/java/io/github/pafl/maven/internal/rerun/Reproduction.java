package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TracedFailure;
import io.github.pafl.maven.internal.collect.Observation;
import io.github.pafl.maven.internal.recording.Verdict;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds, for each test of a class, the run in which it ended the same way again. */
final class Reproduction {
  /** By the very invocation, then by its method, then as a failure of the class itself. */
  private static final List<Function<Candidate, String>> NAMINGS =
      List.of(t -> t.result().id().name(), Candidate::method, t -> "");

  private record Key(String name, Verdict verdict) {}

  private Reproduction() {}

  static Map<Candidate, Observation> match(List<Candidate> tests, List<Observation> observations) {
    Map<Key, Deque<Observation>> byName = new HashMap<>();
    for (Observation observation : observations) {
      if (observation.coverage() != null) {
        List<String> names = observation.run().name().names;
        Stream.concat(names.stream(), names.stream().map(Selection::methodOf))
            .distinct()
            .forEach(
                name ->
                    byName
                        .computeIfAbsent(
                            new Key(name, observation.run().verdict().asReported()),
                            k -> new ArrayDeque<>())
                        .add(observation));
      }
    }
    Map<Candidate, Observation> matches = new LinkedHashMap<>();
    Set<Observation> used = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Function<Candidate, String> naming : NAMINGS) {
      for (Candidate test : tests) {
        Deque<Observation> candidates =
            byName.get(new Key(naming.apply(test), test.result().verdict()));
        if (candidates != null && !matches.containsKey(test)) {
          take(candidates, used, run -> test.isReproducedBy(run.run()))
              .ifPresent(match -> matches.put(test, match));
        }
      }
    }
    return matches;
  }

  /** For each test that failed the same way under the tracer, the index of that failure. */
  static Map<Candidate, Integer> matchTraced(List<Candidate> tests, List<TracedFailure> failures) {
    Map<List<String>, Deque<Integer>> byName = new HashMap<>();
    for (int i = 0; i < failures.size(); i++) {
      TracedFailure failure = failures.get(i);
      List<String> names = failure.names.isEmpty() ? List.of("") : failure.names;
      for (String name :
          Stream.concat(names.stream(), names.stream().map(Selection::methodOf))
              .distinct()
              .toList()) {
        byName.computeIfAbsent(List.of(failure.className, name), key -> new ArrayDeque<>()).add(i);
      }
    }
    Map<Candidate, Integer> matches = new LinkedHashMap<>();
    Set<Integer> used = new HashSet<>();
    for (Function<Candidate, String> naming : NAMINGS) {
      for (Candidate test : tests) {
        Deque<Integer> indexes = byName.get(List.of(test.testClass(), naming.apply(test)));
        if (indexes != null && !matches.containsKey(test)) {
          take(indexes, used, index -> test.isReproducedBy(failures.get(index).stackTrace))
              .ifPresent(index -> matches.put(test, index));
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
