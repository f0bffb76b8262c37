package slices;

/** Each comment names the tests whose slices hold its line. */
public class Storage {
  static int counter;
  static int unrelated;

  static int locals(int n) {
    int a = n + 1; // locals
    int b = n * 7;
    int c = b - 2;
    c = a * 2; // locals
    return c; // locals
  }

  static int eachExecution() {
    int last = 0;
    int previous = 0;
    for (int i = 0; i < 3; i++) { // eachExecution
      int value;
      if (i < 2) { // eachExecution
        value = 100;
      } else {
        value = 200; // eachExecution
      }
      previous = last;
      last = value; // eachExecution
    }
    return last; // eachExecution
  }

  static class Point {
    int x;
    int y;
  }

  static int fields() {
    Point one = new Point(); // fields
    Point other = new Point();
    Point alias = one; // fields
    alias.x = 1; // fields
    one.y = 2;
    other.x = 3;
    return one.x; // fields
  }

  static int statics() {
    counter = 1;
    counter = 2; // statics
    unrelated = 3;
    return counter; // statics
  }

  static int arrayElements() {
    int[] numbers = new int[3]; // arrayElements
    int index = 1; // arrayElements
    numbers[0] = 10;
    numbers[index] = 11; // arrayElements
    numbers[2] = 12;
    return numbers[1]; // arrayElements
  }

  static int arrayCopies() {
    int[] from = new int[2]; // arrayCopies
    from[0] = 10;
    from[1] = 11; // arrayCopies
    int[] to = new int[2]; // arrayCopies
    System.arraycopy(from, 0, to, 0, 2); // arrayCopies
    return to[1]; // arrayCopies
  }

  record Pair(int left, int right) {} // records

  static int records() {
    int left = 1;
    int right = 2; // records
    Pair pair = new Pair(left, right); // records
    return pair.right(); // records
  }

  static class Table {
    static final int BASE;
    static final int OTHER;

    static {
      int seed = 4; // staticInitializers
      BASE = seed * 2; // staticInitializers
      OTHER = seed * 3;
    }
  }

  static int staticInitializers() {
    return Table.BASE; // staticInitializers
  }

  static int threads() throws InterruptedException {
    int input = Integer.parseInt("5"); // threads
    Point shared = new Point(); // threads
    Thread worker = // threads
        new Thread(
            () -> {
              shared.x = input * 2; // threads
              shared.y = input * 3;
            });
    worker.start(); // threads
    worker.join();
    return shared.x; // threads
  }
}
