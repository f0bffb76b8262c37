package transit;

/** The price of a single trip, in cents. */
final class Fare {
  private static final int BASE = 200;
  private static final int PER_EXTRA_ZONE = 80;
  private static final int PEAK_SURCHARGE = 60;

  private Fare() {}

  static int of(Trip trip, Rider rider) {
    int cents = BASE + PER_EXTRA_ZONE * (trip.zones() - 1);
    if (trip.isPeak()) {
      cents += PEAK_SURCHARGE;
    }
    return rider.share(cents);
  }
}
