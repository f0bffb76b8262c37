package steps;

import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@TestMethodOrder(MethodOrderer.MethodName.class)
class FixturesTest {
  FixturesTest() { Steps.constructor(); }
  @BeforeAll static void beforeAll() { Steps.beforeAll(); }
  @BeforeEach void beforeEach() { Steps.beforeEach(); }
  @AfterEach void afterEach() { Steps.afterEach(); }
  @AfterAll static void afterAll() { Steps.afterAll(); }

  static int[] rows() {
    Steps.arguments();
    return new int[] {1, 2};
  }

  @ParameterizedTest
  @MethodSource("rows")
  void first(int row) { Steps.a(); }

  @Test
  void second() { Steps.b(); }

  @TestFactory
  Stream<DynamicTest> third() {
    Steps.factory();
    return Stream.of(DynamicTest.dynamicTest("c", Steps::c), DynamicTest.dynamicTest("d", Steps::d));
  }
}
