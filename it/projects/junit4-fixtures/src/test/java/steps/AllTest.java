package steps;

import org.junit.*;
import org.junit.rules.*;
import org.junit.runner.RunWith;
import org.junit.runners.Suite;

@RunWith(Suite.class)
@Suite.SuiteClasses({AllTest.WithRules.class, AllTest.SetUpFails.class, AllTest.Later.class})
public class AllTest {
  @BeforeClass public static void beforeSuite() { Steps.beforeSuite(); }

  public static class WithRules {
    @ClassRule public static TestRule classRule = new ExternalResource() {
      @Override protected void before() { Steps.classRule(); }
    };
    @Rule public TestRule rule = new ExternalResource() {
      @Override protected void before() { Steps.rule(); }
    };

    public WithRules() { Steps.constructor(); }
    @BeforeClass public static void beforeAll() { Steps.beforeAll(); }
    @AfterClass public static void afterAll() { Steps.afterAll(); }
    @Test public void a() { Steps.a(); }
    @Test(timeout = 60_000) public void onAnotherThread() { Steps.b(); }
  }

  public static class SetUpFails {
    @BeforeClass public static void beforeAll() { Steps.other(); Steps.broken(); }
    @Test public void neverRuns() { Steps.a(); }
  }

  public static class Later {
    @Test public void c() { Steps.c(); }
  }
}
