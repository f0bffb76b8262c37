package billing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvoiceTest {
  private static final String HEAD = "Invoice of the corner shop, payable within thirty days of its date: ";

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void line(int cents) {
    assertEquals(HEAD + "tea 1.0" + cents, Util.line("tea", 100 + cents), "the line that the customer reads ".repeat(9));
  }

  @Test
  void parsesDigits() {
    assertEquals(12, Util.parse("12"));
  }

  @Test
  void parsesThousands() {
    assertEquals(1200, Util.parse("1,200"));
  }

  @Test
  void runsNoMainCode() {
    assertEquals(2, 1 + 2);
  }
}
