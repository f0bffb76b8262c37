package bikehire.core;

import java.util.Locale;

public final class Money {
  private Money() {}

  public static String format(int cents, String currency) {
    String sign = cents < 0 ? "-" : "";
    int abs = Math.abs(cents);
    String amount = String.format(Locale.ROOT, "%d.%02d", abs / 100, abs % 100);
    return sign + amount + " " + currency;
  }
}
