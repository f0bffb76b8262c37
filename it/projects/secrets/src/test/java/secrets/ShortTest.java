package secrets;

import static org.junit.Assert.assertNotNull;

import org.junit.runners.Parameterized;

@org.junit.runner.RunWith(Parameterized.class)
public class ShortTest {
  @Parameterized.Parameter public String user;

  @Parameterized.Parameters(name = "{0}")
  public static Object[] rows() { return new Object[] {"hunter2"}; }

  @org.junit.Test
  public void accepts() { assertNotNull(Login.normalize(user, "")); }
}
