package steps;

public abstract class Base extends junit.framework.TestCase {
  public void testCheck() { if (this instanceof FirstTest) Steps.broken(); }
}
