package billing;

public class Util {
  public static String line(String item, int cents) {
    String price = cents / 100 + "." + cents % 100;
    return "Invoice of the corner shop, payable within thirty days of its date: " + item + " " + price;
  }

  public static int parse(String cents) {
    try {
      return digits(cents);
    } catch (NumberFormatException e) {
      throw new IllegalStateException("cannot read the price", e);
    }
  }

  private static int digits(String text) {
    String plain = text.trim();
    return Integer.parseInt(plain);
  }
}
