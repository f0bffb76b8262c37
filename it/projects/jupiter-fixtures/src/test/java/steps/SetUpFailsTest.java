package steps;

import org.junit.jupiter.api.*;

class SetUpFailsTest {
  @BeforeAll static void beforeAll() { Steps.beforeNested(); Steps.broken(); }
  @Test void neverRuns() { Steps.a(); }
}
