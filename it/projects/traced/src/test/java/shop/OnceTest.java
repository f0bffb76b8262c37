package shop;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import org.junit.jupiter.api.Test;

class OnceTest {
  @Test
  void failsOnlyTheFirstTime() throws Exception {
    Fare.total(10, 10);
    assertFalse(new File("target/ran").createNewFile());
  }
}
