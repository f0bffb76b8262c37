package shop;

import java.io.IOException;
import java.util.Properties;

final class Till {
  @Deprecated
  static int oldPrice;

  static int total(int price, int count) {
    int total = times(price, count);
    if (count >= Limits.BULK) {
      total -= total / 10;
    }
    return total;
  }

  static int refund(int amount) {
    if (amount < 0) {
      return 0;
    }
    return amount;
  }

  static String setting(String key) throws IOException {
    Properties settings = new Properties();
    settings.load(Till.class.getResourceAsStream("/shop.properties"));
    return settings.getProperty(key);
  }

  private static int times(int price, int count) {
    return price * count;
  }
}
