package dated;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import org.junit.jupiter.api.Test;

class ShopTest {
  final Shop shop = new Shop();

  @Test
  void one() {
    assertNotNull(shop);
  }

  @Test
  void two() {
    assertNotNull(shop);
  }

  @Test
  void three() {
    assertNotNull(shop);
  }

  @Test
  void onlySetsUp() {
    assertNull(shop);
  }

  @Test
  void readsTheDate() {
    assertEquals(1999, shop.year());
  }
}
