package io.github.pafl.engine.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FailureTest {
  @Test
  void twoLongValuesAreCutAroundTheirFirstDifferenceBeforeTheMessageIs() {
    String same = "x".repeat(5_000);
    Failure failure = new Failure("E", "expected: <" + same + "a\nb> but was: <" + same + "c>", "");
    String shown = "..." + "x".repeat(20);

    assertThat(failure.message()).doesNotContain("but was");
    assertThat(failure.difference().lines())
        .containsExactly(
            "expected: " + shown + "a\\nb", "but was:  " + shown + "c", " ".repeat(33) + "^");
    assertThat(failure.withFindings(List.of()).brief()).endsWith("but was: <" + shown + "c>");
  }

  @Test
  void shortValuesAndSeveralComparisonsAreLeftAlone() {
    assertThat(new Failure("E", "the total ==> expected: <450> but was: <900>", "").difference())
        .isNull();
    assertThat(new Failure("E", "expected: <1> but was: <2>\n".repeat(3), "").difference())
        .isNull();
  }

  @Test
  void aLongMessageKeepsItsEnd() {
    assertThat(new Failure("E", "why ".repeat(200) + "expected: <1> but was: <2>", "").brief())
        .hasSizeLessThanOrEqualTo(200)
        .endsWith("but was: <2>");
  }

  @Test
  void eachCauseHasItsMessageFromTheAgentOrElseFromTheTrace() {
    Failure failure =
        new Failure("a.Outer", "outer", "a.Outer: outer\nCaused by: a.Inner: no such file\n");

    assertThat(failure.exceptions()).containsExactly("a.Outer: outer", "a.Inner: no such file");
    assertThat(
            failure
                .withTrace("a.Outer\nCaused by: a.Mid\nCaused by: a.Inner\n", List.of("", "deep"))
                .exceptions())
        .containsExactly("a.Outer: outer", "a.Mid", "a.Inner: deep");
  }
}
