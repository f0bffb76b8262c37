package io.github.pafl.engine.internal.recording.stored;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Lends a partial run the passing tests of an earlier one. */
public final class Reuse {
  private Reuse() {}

  /**
   * The earlier recording with only those passing tests that did not run now and that used no
   * class, main or test, that has changed since.
   *
   * @param mainRoots where the main classes are now
   */
  public static Recording passingTests(Recording earlier, Set<TestId> ranNow, List<Path> mainRoots)
      throws IOException {
    IndexSet.Builder found = new IndexSet.Builder();
    try (CurrentClasses current = new CurrentClasses(mainRoots)) {
      for (int i = 0; i < earlier.classes().size(); i++) {
        if (current.hasChanged(earlier.classes().get(i))) {
          found.add(i);
        }
      }
    }
    IndexSet changed = found.build();
    // By method: its invocations may have other names now, and a run has all of them or none.
    Set<Method> methodsNow = ranNow.stream().map(Reuse::methodOf).collect(Collectors.toSet());
    List<TestResult> reused = new ArrayList<>();
    for (TestResult test : earlier.tests()) {
      Coverage coverage = test.coverage();
      if (test.countsAsPassing()
          && coverage != null
          && !coverage.classes().intersects(changed)
          && !methodsNow.contains(methodOf(test.id()))) {
        reused.add(new TestResult(test.id(), Outcome.REUSED, false, Failure.NONE, coverage));
      }
    }
    return new Recording(
        earlier.lines(), earlier.classes(), reused, List.of(), List.of(), earlier.provenance());
  }

  private record Method(String testClass, String reportedClass, String name) {}

  private static Method methodOf(TestId test) {
    return new Method(test.testClass(), test.className(), test.method());
  }
}
