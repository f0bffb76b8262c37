package core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FareTest {
  @Test void single() { assertEquals(10, Fare.total(10, 1)); }
}
