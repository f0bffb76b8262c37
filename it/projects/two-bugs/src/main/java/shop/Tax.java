package shop;

public final class Tax {
  private Tax() {}

  public static int on(int price, boolean reduced) {
    int percent = 20;
    if (reduced) {
      percent = 50; // @second: should be 5
    }
    return price * percent / 100;
  }
}
