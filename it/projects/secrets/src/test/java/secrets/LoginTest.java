package secrets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoginTest {
  @ParameterizedTest
  @ValueSource(strings = "hunter2")
  void keepsTheCase(String user) {
    assertEquals("hunter2", Login.normalize(user, "@shop"));
  }
}
