package whatif;

public class Parcel {
  enum Zone { HOME, ABROAD }

  static int byWeight(boolean express, char size, double kilos) {
    return kilos > 0.5 ? 2 : 1;
  }

  static int byZone(Zone zone) {
    switch (zone) {
      case ABROAD:
        return 1;
      default:
        return 2;
    }
  }

  static int digits(String code) {
    int sum = 0;
    for (char c : code.toCharArray()) {
      sum += 90 / (c - '0');
    }
    return sum;
  }
}
