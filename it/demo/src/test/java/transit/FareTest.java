package transit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FareTest {
  @ParameterizedTest
  @CsvSource({
    "1, 1, 12:00, ADULT, 200",
    "1, 3, 12:00, ADULT, 360",
    "3, 1, 08:15, ADULT, 420",
    "1, 2, 17:30, SENIOR, 238",
    "2, 2, 10:00, CHILD, 100"
  })
  void singleTrip(int from, int to, LocalTime start, Rider rider, int cents) {
    assertEquals(cents, Fare.of(new Trip(from, to, start), rider));
  }
}
