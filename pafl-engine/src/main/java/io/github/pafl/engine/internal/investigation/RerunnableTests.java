package io.github.pafl.engine.internal.investigation;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestMethod;
import io.github.pafl.engine.internal.recording.execution.JoinedTest;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds which of an execution's tests may run again, and the keys that select them. */
public final class RerunnableTests {
  private RerunnableTests() {}

  /** Even those that may not run again. */
  public static List<TestCase> all(TestSuite suite) {
    return of(suite.permitting(test -> true));
  }

  /** In the order of the execution. */
  public static List<TestCase> of(TestSuite suite) {
    List<JoinedTest> tests = suite.execution().tests();
    // Where a nested test's own class is unknown, it cannot be run without its namesakes.
    Set<TestMethod> barred =
        tests.stream()
            .map(JoinedTest::id)
            .filter(suite.mayRunAgain().negate())
            .map(id -> new TestMethod(id.testClass(), id.method()))
            .collect(Collectors.toSet());
    Map<Integer, String> keys = new LinkedHashMap<>();
    Map<String, Set<String>> keysByClass = new HashMap<>();
    for (int i = 0; i < tests.size(); i++) {
      TestId id = tests.get(i).id();
      boolean ownClassKnown = suite.execution().code().isTestClass(id.className());
      if (suite.mayRunAgain().test(id)
          && (ownClassKnown || !barred.contains(new TestMethod(id.testClass(), id.method())))) {
        keys.put(i, Selection.key(ownClassKnown ? id.className() : "", id.method()));
        if (!id.method().isEmpty()) {
          keysByClass.computeIfAbsent(id.testClass(), name -> new TreeSet<>()).add(keys.get(i));
        }
      }
    }
    Map<String, List<String>> permitted = new HashMap<>();
    keysByClass.forEach((name, own) -> permitted.put(name, List.copyOf(own)));
    List<TestCase> cases = new ArrayList<>();
    keys.forEach(
        (index, key) -> {
          JoinedTest test = tests.get(index);
          cases.add(
              new TestCase(
                  index,
                  test.result(),
                  test.id(),
                  test.messages(),
                  key,
                  test.run() == null || test.result().verdict() == Outcome.SKIPPED
                      ? ""
                      : test.run().name().uniqueId,
                  permitted.getOrDefault(test.id().testClass(), List.of())));
        });
    return cases;
  }

  /** The same tests with those of each class together, the classes in the order of their first. */
  public static List<TestCase> byClass(List<TestCase> tests) {
    return tests.stream()
        .collect(
            Collectors.groupingBy(TestCase::testClass, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(List::stream)
        .toList();
  }
}
