package shop;

final class Limits {
  static final int BULK = 10;
}
