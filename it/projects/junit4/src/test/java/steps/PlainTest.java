package steps;

import static org.junit.Assume.assumeTrue;

import org.junit.*;

public class PlainTest {
  @Test
  public void passes() {
    Steps.a();
  }

  @Test
  public void fails() {
    Steps.b();
    Steps.broken();
  }

  @Test
  @Ignore
  public void ignored() {}

  @Test
  public void assumed() {
    Steps.c();
    assumeTrue(false);
  }
}
