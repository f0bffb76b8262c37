package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.maven.internal.collect.JoinedTest;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.TestId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Which of an execution's tests may run again, and how to select them. */
final class Permissions {
  private final List<Candidate> candidates = new ArrayList<>();
  private final Map<String, Set<String>> keysByClass = new HashMap<>();

  Permissions(WatchedExecution watched) {
    List<JoinedTest> tests = watched.tests();
    Predicate<TestId> permitted =
        id -> watched.settings().rerun().permits(id, watched.execution().isFailsafe());
    // Where a nested test's own class is unknown, it cannot be run without its namesakes.
    Set<List<String>> barred =
        tests.stream()
            .map(JoinedTest::id)
            .filter(permitted.negate())
            .map(id -> List.of(id.testClass(), id.method()))
            .collect(Collectors.toSet());
    for (int i = 0; i < tests.size(); i++) {
      TestId id = tests.get(i).id();
      boolean ownClassKnown = watched.isTestClass(id.className());
      if (permitted.test(id)
          && (ownClassKnown || !barred.contains(List.of(id.testClass(), id.method())))) {
        String key = Selection.key(ownClassKnown ? id.className() : "", id.method());
        if (!id.method().isEmpty()) {
          keysByClass.computeIfAbsent(id.testClass(), c -> new TreeSet<>()).add(key);
        }
        candidates.add(
            new Candidate(
                i, tests.get(i).result(), tests.get(i).id(), tests.get(i).messages(), key));
      }
    }
  }

  /** In the order of the execution. */
  List<Candidate> candidates() {
    return candidates;
  }

  /** One selection for each class of the tests in each fork, in their order. */
  List<ForkSelection> select(List<Candidate> tests, boolean failing) {
    return tests.stream()
        .collect(
            Collectors.groupingBy(
                test -> test.fork() + " " + test.testClass(),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(
            own ->
                new ForkSelection(
                    own.get(0).fork(),
                    new Selection(
                        own.get(0).testClass(),
                        own.stream().map(Candidate::key).distinct().toList(),
                        List.copyOf(keysByClass.getOrDefault(own.get(0).testClass(), Set.of())),
                        failing)))
        .toList();
  }
}
