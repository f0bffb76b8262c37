package app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BasketTest {
  @Test void few() { assertEquals(30, Basket.tickets(3)); }
  @Test void bulk() { assertEquals(90, Basket.tickets(10)); }
}
