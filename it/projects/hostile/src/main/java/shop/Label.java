package shop;

public final class Label {
  private Label() {}

  /* A comment that runs
     over two lines */
  public static String of(int price) {
    if (price > 0) return "</code><img src=x onerror=alert(1)> `a|b` & \"q\""; // @markup
    throw new IllegalArgumentException("<script>alert(1)</script> ``` \u001b[31m @all [a](b) {0}"); // @throws
  }
}
