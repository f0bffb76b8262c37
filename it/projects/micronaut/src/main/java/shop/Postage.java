package shop;

@jakarta.inject.Singleton
public class Postage {
  public int cents(int grams, boolean abroad) {
    int base = 120;
    if (grams > 500) {
      int extra = grams - 500;
      int steps = extra / 100; //@fault
      base += steps * 30;
    }
    if (abroad) {
      base *= 2;
    }
    return base;
  }
}
