package transit;

/** A prepaid card. However much its rider travels, a day costs no more than the cap. */
public final class TravelCard {
  private static final int DAILY_CAP = 900;

  private final Rider rider;
  private int balance;
  private int spentToday;

  public TravelCard(Rider rider, int balance) {
    this.rider = rider;
    this.balance = balance;
  }

  public int charge(Trip trip) {
    int fare = Fare.of(trip, rider);
    int cap = rider.share(DAILY_CAP);
    if (spentToday + fare > cap) {
      fare = Math.max(0, DAILY_CAP - spentToday);
    }
    if (fare > balance) {
      throw new IllegalStateException("Top up " + (fare - balance) + " cents to travel");
    }
    balance -= fare;
    spentToday += fare;
    return fare;
  }

  public void startNewDay() {
    spentToday = 0;
  }

  public int balance() {
    return balance;
  }
}
