package confidence;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ExampleTest {
  @Test
  void example() {
    Example example = new Example();
    example.run();
    assertEquals(1, example.b);
    assertEquals(12, example.d);
    assertEquals(5, example.c);
  }
}
