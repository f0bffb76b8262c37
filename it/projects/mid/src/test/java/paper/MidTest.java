package paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MidTest {
  @ParameterizedTest
  @CsvSource({"1,2,3,2", "3,1,2,2", "3,2,3,3", "1,3,2,2", "3,3,3,3", "1,1,1,1", "2,3,2,2", "2,1,3,2", "3,4,1,3"})
  void median(int x, int y, int z, int expected) {
    assertEquals(expected, Mid.mid(x, y, z));
  }
}
