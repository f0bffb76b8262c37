package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TillTest {
  @Test void few() { assertEquals(30, Till.total(10, 3)); }
  @Test void bulk() { assertEquals(90, Till.total(10, 10)); }
  @Test void refund() { assertEquals(0, Till.refund(-1)); }
  @Test void greeting() throws Exception { assertEquals("Hello EUR", Till.setting("greeting") + " " + Till.setting("currency")); }
  @Test void terms() { assertNotNull(Till.class.getResource("/terms.txt")); }
  @Test void deprecated() throws Exception { assertTrue(Till.class.getDeclaredField("oldPrice").isAnnotationPresent(Deprecated.class)); }
  @Test void zone() { assertEquals("north", System.getProperty("shop.zone")); }
}
