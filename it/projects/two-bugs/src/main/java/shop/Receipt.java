package shop;

public final class Receipt {
  private Receipt() {}

  public static int total(int count, boolean reduced) {
    int net = Fare.total(100, count); // @shared
    return net + Tax.on(net, reduced);
  }
}
