package statics;

public final class Broken {
  private static final int LIMIT = Integer.parseInt("ten"); // @parse

  private Broken() {}

  public static int limit() {
    return LIMIT;
  }
}
