package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class OrderTest {
  @Test void total() { assertEquals(30, Order.builder().price(10).count(3).build().total()); }
}
