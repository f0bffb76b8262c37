package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

@io.micronaut.test.extensions.junit5.annotation.MicronautTest
class CounterTest {
  @jakarta.inject.Inject Counter counter;

  @Test
  void light() throws Exception {
    assertEquals(120, counter.quote(100, false));
  }

  @Test
  void abroad() throws Exception {
    assertEquals(240, counter.quote(100, true));
  }

  @Test
  void heavy() throws Exception {
    assertEquals(180, counter.quote(650, false));
  }
}
