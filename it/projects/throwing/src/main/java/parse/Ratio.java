package parse;

public final class Ratio {
  private Ratio() {}

  public static int of(int[] pair) {
    int top = pair[0]; // @top
    int bottom = pair[1]; // @bottom
    int ratio = top / bottom; // @divide
    return ratio; // @return
  }

  public static int orZero(int[] pair) {
    try {
      return of(pair); // @call
    } catch (ArithmeticException e) { // @catch
      return 0; // @zero
    }
  }
}
