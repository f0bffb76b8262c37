package steps;

import org.junit.*;

public class TwiceTest {
  @Test public void fails() { Steps.broken(); }
  @After public void failsToo() { throw new AssertionError(); }
}
