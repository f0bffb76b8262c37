package steps;

import junit.framework.TestCase;

public class OldTest extends TestCase {
  public OldTest() { Steps.constructor(); }
  @Override protected void setUp() { Steps.beforeEach(); }
  public void testPasses() { Steps.a(); }
  public void testFails() { Steps.broken(); }
}
