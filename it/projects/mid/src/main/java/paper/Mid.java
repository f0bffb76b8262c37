package paper;

/** Figure 1 of the PAFL paper, with each block on a line of its own. */
public final class Mid {
  private Mid() {}

  public static int mid(int x, int y, int z) {
    int m = z; if (y < z) { // @b1
      if (x < y) // @b2
        m = y; // @b3
      else if (x < z) // @b4
        m = x; // @b5
    } else if (x > y) // @b6
      m = y; // @b7
    else if (x > z) // @b8
      m = x; // @b9
    return x; // @fault: should return m
  }
}
