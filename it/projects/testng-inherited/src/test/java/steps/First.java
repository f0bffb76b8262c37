package steps;

public class First extends Base {
  public First() { super(true); Steps.a(); }
  @org.testng.annotations.BeforeTest public void beforeTest() { Steps.beforeSuite(); }
}
