package statics;

public final class Rates {
  public static final int[] TABLE = Loader.load(); // @table

  private Rates() {}

  public static int standard() {
    return TABLE[0]; // @standard
  }
}
