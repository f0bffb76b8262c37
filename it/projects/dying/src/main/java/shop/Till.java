package shop;

public final class Till {
  private static volatile boolean open = true;

  private Till() {}

  public static void close(String how) {
    if (how.equals("exit")) {
      System.exit(3); // @exit
    } else if (how.equals("halt")) {
      Runtime.getRuntime().halt(3);
    }
    while (open) {} // @loop
  }
}
