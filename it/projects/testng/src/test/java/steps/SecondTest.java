package steps;

import org.testng.annotations.*;

public class SecondTest {
  public SecondTest() { Steps.other(); }
  @Test public void passes() { Steps.c(); }
  @Test public void skips() { throw new org.testng.SkipException("not today"); }
}
