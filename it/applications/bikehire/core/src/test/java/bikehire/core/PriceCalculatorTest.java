package bikehire.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriceCalculatorTest {
  private static final LocalDateTime NOON = LocalDateTime.of(2025, 6, 2, 12, 0);

  private final PriceCalculator calculator = new PriceCalculator();

  @ParameterizedTest
  @CsvSource({"CITY, 20, 250", "ELECTRIC, 20, 475", "CARGO, 35, 1000"})
  void chargesByTheMinute(BikeType type, int minutes, int cents) {
    assertThat(calculator.quote(ride(type, minutes), false).totalCents()).isEqualTo(cents);
  }

  @Test
  void shortRideCostsOnlyTheUnlocking() {
    assertThat(calculator.quote(ride(BikeType.CITY, 3), false).totalCents()).isEqualTo(100);
  }

  @Test
  void memberPaysLess() {
    assertThat(calculator.quote(ride(BikeType.ELECTRIC, 12), true))
        .isEqualTo(new Quote(0, 175, 26));
  }

  @Test
  void discountIsRoundedToTheNearestCent() {
    assertThat(calculator.quote(ride(BikeType.ELECTRIC, 6), true).getDiscountCents()).isEqualTo(4);
  }

  @Test
  void longRideIsCapped() {
    assertThat(calculator.quote(ride(BikeType.CARGO, 600), false).getTimeCents()).isEqualTo(2400);
  }

  @Test
  void eachDayHasItsOwnCap() {
    assertThat(calculator.quote(ride(BikeType.CITY, 1505), false).getTimeCents()).isEqualTo(3000);
  }

  @Test
  void addsUpRides() {
    List<Ride> rides = List.of(ride(BikeType.CITY, 20), ride(BikeType.CITY, 10));
    assertThat(calculator.totalCents(rides, false)).isEqualTo(400);
  }

  private static Ride ride(BikeType type, int minutes) {
    return new Ride(type, NOON, NOON.plusMinutes(minutes));
  }
}
