package parking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class GarageTest {
  private final Garage garage = new Garage(2);

  private int stay(int minutes, boolean resident) {
    garage.enter("A", 100);
    return garage.leave("A", 100 + minutes, resident);
  }

  @Test
  void aShortStayIsFree() {
    assertEquals(0, stay(15, false));
  }

  @Test
  void aStartedHourCountsWhole() {
    assertEquals(400, stay(61, false));
  }

  @Test
  void oneHour() {
    assertEquals(200, stay(60, false));
  }

  @Test
  void aDayIsCapped() {
    assertEquals(1500, stay(900, false));
  }

  @Test
  void overnight() {
    assertEquals(1700, stay(1470, false));
  }

  @Test
  void residentsPayLess() {
    assertEquals(300, stay(120, true));
  }

  @Test
  void theThirdCarIsTurnedAway() {
    assertTrue(garage.enter("A", 0));
    assertTrue(garage.enter("B", 0));
    assertFalse(garage.enter("C", 0));
  }

  @Test
  void aCarCannotEnterTwice() {
    garage.enter("A", 0);
    assertFalse(garage.enter("A", 5));
    assertEquals(1, garage.free());
  }

  @Test
  void aStrangerCannotLeave() {
    assertThrows(IllegalStateException.class, () -> garage.leave("Z", 5, false));
  }

  @Test
  void takingsAddUp() {
    stay(30, false);
    stay(90, false);
    assertEquals(600, garage.takings());
    assertEquals(2, garage.free());
  }
}
