package whatif;

import org.junit.runners.Parameterized;

@org.junit.runner.RunWith(Parameterized.class)
public class RowsTest {
  @Parameterized.Parameter public double kilos;

  @Parameterized.Parameters
  public static Object[] rows() { return new Object[] {3.0, 0.5, 1.0}; }

  @org.junit.Test
  public void weight() { org.junit.Assert.assertEquals(2, Parcel.byWeight(true, 'S', kilos)); }
}
