package shop;

/** Surefire's listener points the tests away from the real database. */
public class Database extends org.junit.runner.notification.RunListener {
  static String name = "PRODUCTION";

  @Override
  public void testRunStarted(org.junit.runner.Description all) {
    name = "scratch";
  }
}
