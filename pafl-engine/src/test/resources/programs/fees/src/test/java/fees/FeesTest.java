package fees;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

class FeesTest {
  @Test
  void total() {
    assertEquals(10, Fees.total(new int[] {9, 7, 1}));
  }

  @Test
  void yearly() {
    assertEquals(10, Fees.yearly(67));
  }

  @Test
  void letters() {
    assertEquals(12, Fees.letters("Chloé Martin"));
  }

  @Test
  void currency() {
    assertEquals("EUR", Fees.currency());
  }

  @Test
  void notWaived() {
    assertFalse(Fees.waived);
  }
}
