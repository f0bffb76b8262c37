package steps;

import org.junit.jupiter.api.*;

class TearDownFailsTest {
  @Test void passes() { Steps.other(); }
  @AfterAll static void afterAll() { Steps.afterAll(); Steps.broken(); }
}
