package steps;

import org.junit.jupiter.api.*;

/** Its set-up fails in the build, and passes when it runs again. */
class SetUpTest {
  @BeforeAll static void setUp() { if (!Meeting.RERUN) throw new IllegalStateException(); }
  @Test void neverRan() throws Exception { Meeting.join("neverRan"); }
}
