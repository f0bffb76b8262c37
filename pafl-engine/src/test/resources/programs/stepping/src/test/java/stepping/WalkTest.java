package stepping;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class WalkTest {
  @Test
  void seed1() throws Exception {
    assertEquals(-1, new Walk(7919).visit(0, 4));
  }

  @Test
  void seed2() throws Exception {
    assertEquals(-1, new Walk(15838).visit(0, 4));
  }

  @Test
  void seed3() throws Exception {
    assertEquals(-1, new Walk(23757).visit(0, 4));
  }

  @Test
  void seed4() throws Exception {
    assertEquals(-1, new Walk(31676).visit(0, 4));
  }

  @Test
  void longRun() {
    assertEquals(0, Walk.count(20_000));
  }

  @Test
  void effects() {
    Till till = new Till();
    till.ring(5);
    assertEquals(5, till.total / till.items);
  }
}
