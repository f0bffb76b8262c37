package steps;

import org.testng.annotations.Test;

public class NearTest {
  @Test public void fails() throws Exception { Meeting.fails(); }
  @Test public void passes() throws Exception { Meeting.passes(); }
}
