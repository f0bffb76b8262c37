package shop;

public class FareTest {
  @org.junit.Test
  public void bulk() {
    org.junit.Assert.assertEquals(Database.name, 90, Fare.total(10, 10));
  }
}
