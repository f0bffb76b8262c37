package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.maven.internal.collect.Observation;
import io.github.pafl.maven.internal.recording.Verdict;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds, for each test of a class, the run in which it ended the same way again. */
final class Reproduction {
  private record Key(String name, Verdict verdict) {}

  private Reproduction() {}

  static Map<Unrecorded, Observation> match(
      List<Unrecorded> tests, List<Observation> observations) {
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
    Map<Unrecorded, Observation> matches = new LinkedHashMap<>();
    Set<Observation> used = Collections.newSetFromMap(new IdentityHashMap<>());
    // By the very invocation, then by its method, then as a failure of the class itself.
    List<Function<Unrecorded, String>> namings =
        List.of(t -> t.result().id().name(), Unrecorded::method, t -> "");
    for (Function<Unrecorded, String> naming : namings) {
      for (Unrecorded test : tests) {
        Deque<Observation> candidates =
            byName.get(new Key(naming.apply(test), test.result().verdict()));
        if (candidates != null && !matches.containsKey(test)) {
          take(test, candidates, used).ifPresent(match -> matches.put(test, match));
        }
      }
    }
    return matches;
  }

  private static Optional<Observation> take(
      Unrecorded test, Deque<Observation> candidates, Set<Observation> used) {
    for (Iterator<Observation> each = candidates.iterator(); each.hasNext(); ) {
      Observation candidate = each.next();
      if (used.contains(candidate)) {
        each.remove();
      } else if (test.isReproducedBy(candidate.run())) {
        used.add(candidate);
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }
}
