package bikehire.core;

import java.util.List;

public class PriceCalculator {
  private static final int DAY = 24 * 60;

  public Quote quote(Ride ride, boolean member) {
    int m = Math.max(0, ride.minutes() - Rules.FREE_MINUTES);
    int rate = ride.getType().getCentsPerMinute();
    int time = capped(m, rate);
    int unlock = member ? 0 : Rules.UNLOCK_CENTS;
    int d = 0;
    if (member) {
      d = (int) Math.round(time * Rules.MEMBER_DISCOUNT_PERCENT / 100.0);
    }
    return new Quote(unlock, time, d);
  }

  public int totalCents(List<Ride> rides, boolean member) {
    int sum = 0;
    for (Ride ride : rides) {
      sum += quote(ride, member).totalCents();
    }
    return sum;
  }

  private int capped(int minutes, int rate) {
    int days = minutes / DAY;
    int rest = minutes % DAY;
    int lastDay = Math.min(rest * rate, Rules.DAILY_CAP_CENTS);
    return days * Rules.DAILY_CAP_CENTS + lastDay;
  }
}
