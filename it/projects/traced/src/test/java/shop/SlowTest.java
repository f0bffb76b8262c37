package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import org.junit.jupiter.api.Test;

class SlowTest {
  @Test
  void hangsTheSecondTime() throws Exception {
    Thread.sleep(new File("target/ran").createNewFile() ? 0 : 100_000);
    assertEquals(90, Fare.total(10, 10));
  }
}
