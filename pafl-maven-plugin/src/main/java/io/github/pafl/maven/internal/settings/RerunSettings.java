package io.github.pafl.maven.internal.settings;

import java.time.Duration;
import java.util.List;

/**
 * Whether, which and for how long tests may run again.
 *
 * @param budget for all re-runs of a build together
 */
public record RerunSettings(
    Depth depth, Duration budget, TestPattern includes, TestPattern excludes) {
  /**
   * Whether a test may run again. Integration tests must be asked for: their side effects are real.
   *
   * @param classNames the test's class and, if it is nested, the class around it
   */
  public boolean permits(List<String> classNames, String method, boolean integrationTest) {
    boolean included =
        includes.isEmpty()
            ? !integrationTest
            : classNames.stream().anyMatch(name -> includes.matches(name, method));
    return included && classNames.stream().noneMatch(name -> excludes.matches(name, method));
  }
}
