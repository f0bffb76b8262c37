package shipping;

public class Util {
  public static int boxes(int items) {
    int full = items / 10;
    return items % 10 == 0 ? full : full - 1;
  }
}
