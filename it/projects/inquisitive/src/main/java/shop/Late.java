package shop;

/** Each is first loaded and initialized while a test is watching. */
class Late {
  static class One { static int value = Integer.parseInt("1"); }
  static class Two { static int value = Integer.parseInt("2"); }
  static class Three { static int value = Integer.parseInt("3"); }
  static class Four { static int value = Integer.parseInt("4"); }
  static class Five { static int value = Integer.parseInt("5"); }
}
