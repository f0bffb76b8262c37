package transit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.LocalTime;
import org.junit.jupiter.api.Test;

class TravelCardTest {
  private static final Trip COMMUTE = new Trip(1, 3, LocalTime.of(8, 0));
  private static final Trip ERRAND = new Trip(1, 3, LocalTime.of(13, 0));

  @Test
  void aTripIsPaidFromTheBalance() {
    TravelCard card = new TravelCard(Rider.ADULT, 1000);
    card.charge(COMMUTE);
    assertEquals(580, card.balance());
  }

  @Test
  void anEmptyCardIsRefused() {
    TravelCard card = new TravelCard(Rider.SENIOR, 100);
    assertThrows(IllegalStateException.class, () -> card.charge(ERRAND));
  }

  @Test
  void anAdultsDayIsCapped() {
    assertEquals(900, costOfThree(Rider.ADULT, COMMUTE));
  }

  @Test
  void aSeniorsDayIsCapped() {
    assertEquals(630, costOfThree(Rider.SENIOR, ERRAND));
  }

  @Test
  void aChildsDayIsCapped() {
    assertEquals(450, costOfThree(Rider.CHILD, COMMUTE));
  }

  @Test
  void theCapStartsAfreshEachDay() {
    TravelCard card = new TravelCard(Rider.ADULT, 2000);
    card.charge(COMMUTE);
    card.charge(COMMUTE);
    card.startNewDay();
    assertEquals(420, card.charge(COMMUTE));
  }

  private static int costOfThree(Rider rider, Trip trip) {
    TravelCard card = new TravelCard(rider, 2000);
    return card.charge(trip) + card.charge(trip) + card.charge(trip);
  }
}
