package io.github.pafl.maven.internal.stored;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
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
    BlockSet.Builder found = new BlockSet.Builder();
    try (CurrentClasses current = new CurrentClasses(mainRoots)) {
      for (int i = 0; i < earlier.classes().size(); i++) {
        if (current.hasChanged(earlier.classes().get(i))) {
          found.add(i);
        }
      }
    }
    BlockSet changed = found.build();
    // By method: its invocations may have other names now, and a run has all of them or none.
    Set<List<String>> methodsNow = ranNow.stream().map(Reuse::methodOf).collect(Collectors.toSet());
    List<TestResult> reused = new ArrayList<>();
    for (TestResult test : earlier.tests()) {
      Coverage coverage = test.coverage();
      if (test.countsAsPassing()
          && coverage != null
          && !coverage.classes().intersects(changed)
          && !methodsNow.contains(methodOf(test.id()))) {
        reused.add(new TestResult(test.id(), Verdict.REUSED, false, Failure.NONE, coverage));
      }
    }
    return new Recording(
        earlier.lines(), earlier.classes(), reused, List.of(), List.of(), earlier.provenance());
  }

  private static List<String> methodOf(TestId test) {
    return List.of(test.testClass(), test.className(), test.method());
  }
}
