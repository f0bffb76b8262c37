package mending;

import java.util.List;

public class Shop {
  public static int shipping(int kilos) {
    if (kilos > 10) { // Should be >=.
      return 9;
    }
    return 4;
  }

  static int letters(String name) {
    return name.length(); // Lacks a guard.
  }

  static int stamps(int parcels) {
    return parcels + 1; // No small edit suits both of its tests.
  }

  static void register(List<String> log) {
    log.add("opened"); // Its test would pass without this.
  }

  public static int mixed(int a, int b) {
    Integer none = a > 100 ? Integer.valueOf(a) : null;
    long sum = 0;
    for (int i = 0; i < 4; i++) {
      // A comment with a "quote.
      sum += a * i // And one within a statement.
          - b;
    }
    double half = a / 2;
    String text = "a//b" + a;
    switch (b % 2) {
      case 0:
        sum++;
      default:
        sum = sum * 2;
    }
    return (int) (sum + half * 2) + text.length() + (none == null ? 0 : 1);
  }
}
