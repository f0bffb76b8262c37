package fees;

import org.junit.jupiter.api.Test;

class WaiverTest {
  @Test
  void waives() {
    Fees.waived = true;
  }
}
