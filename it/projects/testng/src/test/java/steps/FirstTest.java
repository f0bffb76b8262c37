package steps;

import org.testng.annotations.*;

public class FirstTest {
  public FirstTest() { Steps.constructor(); }
  @BeforeSuite public void beforeSuite() { Steps.beforeSuite(); }
  @BeforeClass public void beforeAll() { Steps.beforeAll(); }
  @BeforeMethod public void beforeEach() { Steps.beforeEach(); }
  @AfterMethod public void afterEach() { Steps.afterEach(); }
  @AfterClass public void afterAll() { Steps.afterAll(); }

  @DataProvider
  public Object[][] rows() {
    Steps.arguments();
    return new Object[][] {{1}, {2}};
  }

  @Test(dataProvider = "rows")
  public void first(int row) { if (row == 1) Steps.a(); else Steps.broken(); }

  @Test
  public void second() { Steps.b(); }
}
