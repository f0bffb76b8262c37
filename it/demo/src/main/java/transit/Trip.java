package transit;

import java.time.LocalTime;

/** One journey, from tapping in to tapping out. */
public record Trip(int fromZone, int toZone, LocalTime start) {
  int zones() {
    return Math.abs(toZone - fromZone) + 1;
  }

  boolean isPeak() {
    int hour = start.getHour();
    return (hour >= 7 && hour < 9) || (hour >= 16 && hour < 19);
  }
}
