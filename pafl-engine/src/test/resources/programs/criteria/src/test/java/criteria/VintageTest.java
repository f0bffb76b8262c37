package criteria;

import org.junit.Assert;
import org.junit.Test;

public class VintageTest {
  @Test
  public void junit4() {
    Assert.assertEquals("with a tip of " + Till.tip(), 6, Till.price());
  }

  @Test(expected = IllegalArgumentException.class)
  public void missingExceptionByAnnotation() {
    Till.refund(-1);
  }

  @Test
  public void testNg() {
    org.testng.Assert.assertEquals(Till.price(), 6, "with a tip of " + Till.tip());
  }

  @Test
  public void testNgSoft() {
    org.testng.asserts.SoftAssert softly = new org.testng.asserts.SoftAssert();
    softly.assertEquals(Till.price(), 6);
    softly.assertEquals(Till.tip(), 1);
    softly.assertAll();
  }
}
