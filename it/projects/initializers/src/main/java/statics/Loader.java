package statics;

public final class Loader {
  private Loader() {}

  static int[] load() {
    return new int[] {20, 50}; // @fault: the reduced rate is 5
  }

  public static int unrelated() {
    return 1; // @unrelated
  }
}
