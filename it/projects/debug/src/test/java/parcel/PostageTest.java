package parcel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PostageTest {
  @Test
  void light() {
    assertEquals(1, Postage.price(new int[] {2}, ""));
  }

  @Test
  void heavy() {
    assertEquals(25, Postage.price(new int[] {2, 12}, "<img src=x>\""));
  }

  @Test
  void heavier() {
    assertEquals(40, Postage.price(new int[] {20}, ""));
  }
}
