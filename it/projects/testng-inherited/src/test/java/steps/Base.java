package steps;

public abstract class Base {
  private final boolean fails;

  Base(boolean fails) { this.fails = fails; }

  @org.testng.annotations.Test public void check() { if (fails) Steps.broken(); }
}
