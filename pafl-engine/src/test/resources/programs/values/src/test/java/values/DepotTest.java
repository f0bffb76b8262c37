package values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class DepotTest {
  @Test
  void list() {
    assertTrue(Depot.list() == null);
  }

  @Test
  void map() {
    assertTrue(Depot.map() == null);
  }

  @Test
  void record() {
    assertTrue(Depot.record() == null);
  }

  @Test
  void many() {
    assertTrue(Depot.many() == null);
  }

  @Test
  void account() {
    assertTrue(Depot.account() == null);
  }

  @Test
  void anonymous() {
    assertTrue(Depot.anonymous() == null);
  }

  @Test
  void lazy() {
    assertTrue(Depot.lazy() == null, () -> "calls: " + Depot.calls);
  }

  @Test
  void load() {
    Depot.load(4);
  }

  @Test
  void price() {
    Depot.price("far");
  }

  @Test
  void manifest() {
    assertEquals("to Ann by van", Depot.manifest("Ann"));
  }
}
