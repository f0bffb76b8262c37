package steps;

import org.junit.jupiter.api.Test;

/** First by name, and last by nearness to the failure. */
class AbroadTest {
  @Test void passes() throws Exception { Meeting.join("abroad"); }
}
