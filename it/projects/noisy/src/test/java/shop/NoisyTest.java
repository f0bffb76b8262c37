package shop;

import org.junit.jupiter.api.Test;

class NoisyTest {
  @Test
  void floods() {
    String line = new String(new char[999]).replace('\0', 'x');
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 50_000; i++) {
      if (Boolean.getBoolean("print")) System.out.println(line); else text.append(line).append('\n');
    }
    throw new AssertionError(Fare.total(10, 10) + text.toString());
  }
}
