package steps;

import org.junit.jupiter.api.Test;

/** Passes in the build, and hangs or exits when it runs again. */
class UnrulyTest {
  @Test
  void passes() throws Exception {
    Meeting.join("unruly");
    Steps.c();
    if (Meeting.RERUN && Boolean.getBoolean("hang")) Thread.sleep(600_000);
    if (Meeting.RERUN) System.exit(1);
  }
}
