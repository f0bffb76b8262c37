package io.github.pafl.engine.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "expected: <90> but was: <80>",
        "bulk ==> expected:<90> but was:<80>",
        "expected [90] but found [80]",
        "\nExpected: is <90>\n     but: was <80>",
        "\nexpected: 90\n but was: 80"
      })
  void eachLibrarysWordsGiveBothValues(String message) {
    assertThat(Expectation.in(message)).isEqualTo(new Expectation("90", "80", null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Expected java.io.IOException to be thrown, but nothing was thrown.",
        "Expected exception: java.io.IOException",
        "Unexpected exception type thrown, expected: <java.io.IOException> but was: <java.lang.Error>"
      })
  void anExceptionIsNoValue(String message) {
    assertThat(Expectation.in(message))
        .isEqualTo(new Expectation(null, null, "java.io.IOException"));
  }
}
