package steps;

/** One line a method, so that a test's coverage reads as the steps that it took. */
public final class Steps {
  private Steps() {}

  public static void a() {}
  public static void b() {}
  public static void c() {}
  public static void d() {}
  public static void beforeSuite() {}
  public static void beforeAll() {}
  public static void beforeNested() {}
  public static void classRule() {}
  public static void rule() {}
  public static void constructor() {}
  public static void beforeEach() {}
  public static void arguments() {}
  public static void factory() {}
  public static void afterEach() {}
  public static void afterAll() {}
  public static void other() {}
  public static void broken() { throw new IllegalStateException("broken"); }
}
