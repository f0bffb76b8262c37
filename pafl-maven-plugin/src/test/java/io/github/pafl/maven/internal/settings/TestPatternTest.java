package io.github.pafl.maven.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.recording.TestId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestPatternTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CartTest#total|true",
        "CartTest#total[3]|true",
        "CartTest#total[2]|false",
        "CartTest.total(int,int)[3]|true",
        "CartTest.total(int,int)[2]|false",
        "!CartTest#total,!Other#a[1]|false"
      })
  void oneInvocationCanBeNamed(String pattern, boolean named) {
    assertThat(new TestPattern(pattern).matches(TestId.of("shop.CartTest", "total(int, int)[3]")))
        .isEqualTo(named);
  }
}
