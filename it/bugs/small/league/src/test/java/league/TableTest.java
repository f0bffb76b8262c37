package league;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class TableTest {
  private static Table after(String... results) {
    Table table = new Table();
    for (String result : results) {
      table.record(result);
    }
    return table;
  }

  @Test
  void aWin() {
    assertEquals(3, after("Ash 2:1 Elm").team("Ash").points());
  }

  @Test
  void aLoss() {
    assertEquals(0, after("Ash 2:1 Elm").team("Elm").points());
  }

  @Test
  void aDraw() {
    assertEquals(1, after("Ash 1:1 Elm").team("Elm").points());
  }

  @Test
  void anAwayWin() {
    assertEquals("Elm", after("Ash 0:1 Elm").leader());
  }

  @Test
  void goalsAddUp() {
    assertEquals(1, after("Ash 3:1 Elm", "Oak 2:1 Ash").team("Ash").difference());
  }

  @Test
  void goalsBreakATie() {
    assertEquals("Oak", after("Ash 1:0 Elm", "Oak 4:0 Elm").leader());
  }

  @Test
  void theNameBreaksTheRest() {
    assertEquals("Ash", after("Elm 2:2 Ash").leader());
  }

  @Test
  void noMatches() {
    assertEquals("", after().leader());
  }

  @Test
  void spacesAround() {
    assertEquals("Ash", after(" Ash 1:0 Elm ").leader());
  }

  @Test
  void halfAResult() {
    assertThrows(IllegalArgumentException.class, () -> after("Ash 1:0"));
  }
}
