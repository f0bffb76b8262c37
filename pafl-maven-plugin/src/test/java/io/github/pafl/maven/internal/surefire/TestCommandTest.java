package io.github.pafl.maven.internal.surefire;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.recording.TestId;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestCommandTest {
  @Test
  void theLastTestRunsLast() {
    assertThat(TestCommand.of(List.of(TestId.of("b.B", "x"), TestId.of("a.A", "y")), "", false))
        .isEqualTo(
            "mvn test \"-Dtest=b.B#x,a.A#y\" -Dsurefire.runOrder=reversealphabetical -DforkCount=1");
    assertThat(TestCommand.of(List.of(TestId.of("a.A", "x"), TestId.of("a.A", "y")), "app", true))
        .isEqualTo(
            "mvn verify -pl :app -am -Dfailsafe.failIfNoSpecifiedTests=false \"-Dit.test=a.A#x+y\"");
  }

  @Test
  void noShellActsOnAName() {
    assertThat(TestCommand.of(List.of(TestId.of("a.A$B", "it \"; `x`")), "", false))
        .isEqualTo("mvn test \"-Dtest=a.A?B#it?????x?\"");
  }
}
