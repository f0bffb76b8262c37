package steps;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class RowsTest {
  @Parameterized.Parameter public int row;

  @Parameterized.Parameters
  public static Object[] rows() {
    Steps.arguments();
    return new Object[] {1, 2};
  }

  @Test
  public void row() {
    if (row == 1) Steps.b(); else Steps.broken();
  }
}
