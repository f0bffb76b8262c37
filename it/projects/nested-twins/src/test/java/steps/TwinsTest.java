package steps;

import java.nio.file.*;
import org.junit.jupiter.api.*;

class TwinsTest {
  @Test void sends() { Steps.broken(); }

  @Nested
  @Tag("live")
  class Mail {
    @Test void sends() throws Exception { Meeting.join("mail"); }
  }
}
