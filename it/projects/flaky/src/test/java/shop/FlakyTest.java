package shop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class FlakyTest {
  private static int attempts;

  @Test
  void secondTimeLucky() {
    Fare.total(10, 10);
    assertTrue(++attempts > 1);
  }
}
