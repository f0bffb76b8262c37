package io.github.pafl.engine.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NearMissTest {
  private static String of(String expected, String actual) {
    return new Expectation(expected, actual, null).nearMiss().map(Wording::text).orElse("");
  }

  @Test
  void whatTheEyePassesOverIsNamed() {
    assertThat(of("a\r\nb", "a\nb")).contains("line ends");
    assertThat(of("a b ", "a\tb")).contains("spaces, tabs");
    assertThat(of("id", Character.toString(0xFEFF) + "id")).contains("U+FEFF");
    assertThat(of("[Ann, Zoe]", "[Zoe, Ann]")).contains("order");
  }

  @Test
  void otherValuesAreNoNearMiss() {
    assertThat(of("12", "21")).isEmpty();
    assertThat(of("2024-05-02", "2024-02-05")).isEmpty();
    assertThat(of("same", "same")).isEmpty();
  }
}
