package parking;

final class Tariff {
  private static final int FREE_MINUTES = 15;
  private static final int HOURLY = 200;
  private static final int DAILY = 1500;

  private Tariff() {}

  static int fee(int minutes, boolean resident) {
    if (minutes <= FREE_MINUTES) {
      return 0;
    }
    int days = minutes / 1440;
    int hours = (minutes % 1440 + 59) / 60;
    int fee = days * DAILY + Math.min(DAILY, hours * HOURLY);
    if (resident) {
      fee -= fee / 4;
    }
    return fee;
  }
}
