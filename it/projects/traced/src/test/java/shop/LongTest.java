package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LongTest {
  @Test
  void addsUpManyFares() {
    int sum = 0;
    for (int i = 0; i < 250_000; i++) {
      sum += Fare.total(10, 10);
    }
    assertEquals(90 * 250_000, sum);
  }
}
