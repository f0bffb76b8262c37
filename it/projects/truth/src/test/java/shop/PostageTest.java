package shop;

import static com.google.common.truth.Truth.assertWithMessage;

import org.junit.jupiter.api.Test;

class PostageTest {
  @Test
  void light() throws Exception {
    assertWithMessage("the price").that(new Postage().cents(100, false)).isEqualTo(120);
  }

  @Test
  void abroad() throws Exception {
    assertWithMessage("the price").that(new Postage().cents(100, true)).isEqualTo(240);
  }

  @Test
  void heavy() throws Exception {
    assertWithMessage("the price").that(new Postage().cents(650, false)).isEqualTo(180);
  }
}
