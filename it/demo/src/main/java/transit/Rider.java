package transit;

/** Who travels, and the share of the full fare that they pay. */
public enum Rider {
  ADULT(100),
  SENIOR(70),
  CHILD(50);

  private final int percent;

  Rider(int percent) {
    this.percent = percent;
  }

  int share(int cents) {
    return cents * percent / 100;
  }
}
