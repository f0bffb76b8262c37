package steps;

import org.junit.jupiter.api.Test;

class NearTest {
  @Test void fails() throws Exception { Meeting.fails(); }
  @Test void passes() throws Exception { Meeting.passes(); }
}
