package app;

public final class Basket {
  private Basket() {}

  public static int tickets(int count) {
    return core.Fare.total(10, count); // @basket
  }
}
