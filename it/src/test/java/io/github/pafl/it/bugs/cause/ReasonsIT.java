package io.github.pafl.it.bugs.cause;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.bugs.shared.ExplainedBuild;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real builds whose cause lies in a library, the machine, another thread or another test. */
class ReasonsIT {
  @ParameterizedTest
  @ValueSource(strings = {"time-zone", "verify-mutated", "async-swallowed"})
  void theConsoleGivesTheTrueReason(String name) throws IOException {
    Scenario scenario = Scenario.read(Path.of("scenarios", "reasons", name + ".txt"));
    Path project = Path.of("target", "builds", "reasons", name).toAbsolutePath();
    scenario.writeTo(project, Scenario.Framework.JUPITER);

    ExplainedBuild build = scenario.build(project, "-Dpafl.budget=600");

    assertThat(Scenario.answerIn(project)).contains(scenario.sayings());
    assertThat(build.kinds()).isEqualTo(scenario.expected("kind"));
  }

  @ParameterizedTest
  @Tag("matrix")
  @ValueSource(
      strings = {
        "spring-shared-db",
        "update-of-a-group",
        "expired",
        "transitive-conflict",
        "crlf-snapshot",
        "stale-test-class"
      })
  void soItDoesInSlowerBuilds(String name) throws IOException {
    theConsoleGivesTheTrueReason(name);
  }
}
