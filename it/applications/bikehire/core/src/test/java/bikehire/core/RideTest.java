package bikehire.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;

class RideTest {
  private final LocalDateTime start = LocalDateTime.of(2025, 6, 2, 12, 0);

  @Test
  void begunMinuteCounts() {
    assertThat(new Ride(BikeType.CITY, start, start.plusSeconds(61)).minutes()).isEqualTo(2);
  }

  @Test
  void mayEndAtOnce() {
    assertThat(new Ride(BikeType.CITY, start, start).minutes()).isZero();
  }

  @Test
  void cannotEndBeforeItStarts() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Ride(BikeType.CITY, start, start.minusMinutes(1)));
  }
}
