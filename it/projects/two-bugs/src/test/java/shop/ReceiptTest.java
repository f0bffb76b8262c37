package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReceiptTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9})
  void standard(int count) { assertEquals(120 * count, Receipt.total(count, false)); }

  @ParameterizedTest
  @ValueSource(ints = {10, 20, 30})
  void bulk(int count) { assertEquals(108 * count, Receipt.total(count, false)); }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void reduced(int count) { assertEquals(105 * count, Receipt.total(count, true)); }
}
