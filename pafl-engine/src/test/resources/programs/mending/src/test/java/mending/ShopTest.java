package mending;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShopTest {
  @Test
  void heavy() {
    assertEquals(9, Shop.shipping(10));
  }

  @Test
  void light() {
    assertEquals(4, Shop.shipping(9));
  }

  @Test
  void heavier() {
    assertEquals(9, Shop.shipping(11));
  }

  @Test
  void nobody() {
    assertEquals(0, Shop.letters(null));
  }

  @Test
  void somebody() {
    assertEquals(3, Shop.letters("Ada"));
  }

  @Test
  void manyStamps() {
    assertEquals(77, Shop.stamps(5));
  }

  @Test
  void fewStamps() {
    assertEquals(3, Shop.stamps(2));
  }

  @Test
  void registers() {
    Shop.register(List.of());
  }

  @Test
  void counts() {
    Tally tally = new Tally();
    tally.sell(30);
    tally.sell(40);
    assertEquals("2 70", tally.sold + " " + tally.takings);
  }

  @Test
  void givesChange() {
    assertEquals("7 15", Tally.change(10, 3) + " " + Tally.change(20, 5));
  }
}
