package shipping;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BoxesTest {
  @Test
  void boxes() {
    assertEquals(2, Util.boxes(11));
  }
}
