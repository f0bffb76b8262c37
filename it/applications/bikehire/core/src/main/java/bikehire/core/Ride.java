package bikehire.core;

import java.time.Duration;
import java.time.LocalDateTime;
import lombok.Getter;

@Getter
public class Ride {
  private final BikeType type;
  private final LocalDateTime start;
  private final LocalDateTime end;

  public Ride(BikeType type, LocalDateTime start, LocalDateTime end) {
    if (end.isBefore(start)) {
      throw new IllegalArgumentException("A ride cannot end before it starts");
    }
    this.type = type;
    this.start = start;
    this.end = end;
  }

  /** A minute that has begun counts in full. */
  public int minutes() {
    long s = Duration.between(start, end).toSeconds();
    return (int) ((s + 59) / 60);
  }
}
