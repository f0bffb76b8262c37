package io.github.pafl.engine.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TestCommandTest {
  private static final TestCommand PLAIN = new TestCommand(false, "", List.of());

  @Test
  void theLastTestRunsLast() {
    assertThat(PLAIN.of(List.of(TestId.of("b.B", "x"), TestId.of("a.A", "y"))))
        .isEqualTo(
            "mvn test \"-Dtest=b.B#x,a.A#y\" -Dsurefire.runOrder=reversealphabetical -DforkCount=1");
    assertThat(
            new TestCommand(true, "app", List.of("ci", "-slow"))
                .of(List.of(TestId.of("a.A", "x"), TestId.of("a.A", "y"))))
        .isEqualTo(
            "mvn verify -Pci,-slow -pl :app -am -Dfailsafe.failIfNoSpecifiedTests=false \"-Dit.test=a.A#x+y\"");
  }

  @Test
  void noShellActsOnAName() {
    assertThat(PLAIN.of(List.of(TestId.of("a.A$B", "it \"; `x`"))))
        .isEqualTo("mvn test \"-Dtest=a.A?B#it?????x?\"");
  }
}
