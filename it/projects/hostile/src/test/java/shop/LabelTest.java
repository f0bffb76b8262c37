package shop;

import org.junit.jupiter.api.*;

class LabelTest {
  @Test void passes() { Label.of(1); }

  @Test
  @DisplayName("<b>bold</b> `x|y` \"q\"")
  void fails() { Label.of(1); Label.of(0); }
}
