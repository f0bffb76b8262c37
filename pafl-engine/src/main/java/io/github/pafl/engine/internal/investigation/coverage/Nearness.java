package io.github.pafl.engine.internal.investigation.coverage;

import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Orders test classes by how much they are likely to say about the lines that failing tests ran.
 */
public final class Nearness {
  private final Set<String> failingTestClasses = new HashSet<>();
  private final Set<String> suspectClasses = new HashSet<>();

  public Nearness(List<Recording> recordings) {
    for (Recording recording : recordings) {
      for (TestResult test : recording.tests()) {
        Coverage coverage = test.coverage();
        if (test.verdict() == Outcome.FAILED && coverage != null) {
          coverage
              .classes()
              .forEach(i -> failingTestClasses.add(recording.classes().get(i).name()));
          coverage
              .lines()
              .forEach(
                  i -> suspectClasses.add(recording.lines().get(i).className().replace('.', '/')));
        }
      }
    }
  }

  /**
   * Higher is nearer. The class of a failing test comes first, then those that name the most
   * suspect classes, then those in the package of one.
   */
  int of(String testClass, Path testClasses) {
    String name = testClass.replace('.', '/');
    if (failingTestClasses.contains(name)) {
      return Integer.MAX_VALUE;
    }
    int named = 0;
    try {
      byte[] classFile = Files.readAllBytes(testClasses.resolve(name + ".class"));
      named =
          (int)
              ClassFiles.referencedClasses(classFile).stream()
                  .filter(suspectClasses::contains)
                  .count();
    } catch (IOException e) {
      // A test from a dependency. Its package is all that we know.
    }
    return 2 * named
        + (suspectClasses.stream().anyMatch(c -> packageOf(c).equals(packageOf(name))) ? 1 : 0);
  }

  private static String packageOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}
