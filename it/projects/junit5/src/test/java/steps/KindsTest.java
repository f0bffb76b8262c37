package steps;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisplayName("Every <kind> of test")
class KindsTest {
  @Test
  @DisplayName("a plain one")
  void plain() {
    Steps.a();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void parameterized(int row) {
    if (row == 1) Steps.b(); else Steps.broken();
  }

  @RepeatedTest(2)
  void repeated(RepetitionInfo info) {
    if (info.getCurrentRepetition() == 1) Steps.c(); else Steps.d();
  }

  @TestFactory
  Stream<DynamicTest> dynamic() {
    return Stream.of(dynamicTest("same", Steps::other), dynamicTest("same", Steps::broken));
  }

  @Test
  @Disabled
  void disabled() {
    Steps.broken();
  }

  @Test
  void assumed() {
    try {
      Steps.broken();
    } catch (IllegalStateException e) {
      assumeTrue(false);
    }
  }

  @Nested
  class Inner {
    @Test
    void nested() {
      Steps.a();
      Steps.b();
    }
  }
}
