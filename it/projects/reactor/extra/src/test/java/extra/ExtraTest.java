package extra;

import org.junit.jupiter.api.*;

class ExtraTest {
  @Test @Disabled void later() {}
}
