package steps;

import org.testng.annotations.*;

public abstract class Base {
  private final boolean fails;

  Base(boolean fails) { this.fails = fails; }

  @Test public void check() { if (fails) Steps.broken(); }

  public static class First extends Base {
    public First() { super(true); Steps.a(); }
    @BeforeTest public void beforeTest() { Steps.beforeSuite(); }
  }

  public static class Second extends Base {
    public Second() { super(false); Steps.b(); }
  }
}
