package shipping;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FullBoxesTest {
  @Test
  void full() {
    assertEquals(2, Util.boxes(20));
  }
}
