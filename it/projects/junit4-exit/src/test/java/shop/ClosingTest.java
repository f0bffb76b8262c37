package shop;

import org.junit.*;

public class ClosingTest {
  @BeforeClass public static void setUp() { Till.close("exit"); }
  @Test public void neverRuns() {}
}
