package parse;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class RatioTest {
  @Test
  void caught() {
    assertEquals(0, Ratio.orZero(new int[] {1, 0}));
  }

  @Test
  void expected() {
    assertThrows(NullPointerException.class, () -> Ratio.of(null));
  }

  @Test
  void unexpected() {
    Ratio.orZero(new int[] {1});
  }
}
