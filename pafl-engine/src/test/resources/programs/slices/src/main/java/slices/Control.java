package slices;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Each comment names the tests whose slices hold its line. */
public class Control {
  static int log;

  static int branches(int n) {
    int result = 0;
    if (n > 100) {
      log = 1;
    }
    if (n > 0) { // branches
      result = 5; // branches
    }
    return result; // branches
  }

  static int earlyReturn(int n) {
    if (n < 0) { // earlyReturn
      return 0;
    }
    log = 2;
    return 7; // earlyReturn
  }

  static int first(int used, int ignored) {
    log = ignored;
    return used + 1; // calls methodReferences
  }

  static int calls() {
    int a = 1; // calls
    int b = 2;
    first(b, a);
    return first(a, b); // calls
  }

  interface Shape {
    int sides();
  }

  static class Square implements Shape {
    public int sides() {
      return 4; // dispatch
    }
  }

  static int dispatch() {
    Shape unused = new Square();
    Shape shape = new Square(); // dispatch
    return shape.sides(); // dispatch
  }

  static void check(int n) {
    log = n;
    if (n > 2) { // exceptions
      throw new IllegalStateException(); // exceptions
    }
  }

  static int exceptions() {
    int n = 3; // exceptions
    int result = 0;
    try {
      check(n); // exceptions
      result = 1;
    } catch (IllegalStateException e) {
      result = 2; // exceptions
    }
    return result; // exceptions
  }

  static int finallyBlocks() {
    int result = 1; // finallyBlocks
    try {
      log = 3;
      result += 10; // finallyBlocks
    } finally {
      log = 4;
      result *= 2; // finallyBlocks
    }
    return result; // finallyBlocks
  }

  static int switches(int n) {
    int key = n % 3; // switches
    int result = 0;
    switch (key) { // switches
      case 1:
        result = 10; // switches
        break;
      case 2:
        result = 20;
        break;
      default:
        result = 30;
    }
    return result; // switches
  }

  static int stringSwitches(String name) {
    String key = name.trim(); // stringSwitches
    log = 5;
    return switch (key) { // stringSwitches
      case "a" -> 1;
      case "b" -> 2; // stringSwitches
      default -> 3;
    };
  }

  static int lambdas() {
    int factor = Integer.parseInt("3"); // lambdas
    int noise = Integer.parseInt("4");
    IntUnaryOperator scale = // lambdas
        x -> {
          log = noise;
          return x * factor; // lambdas
        };
    int input = 5; // lambdas
    return scale.applyAsInt(input); // lambdas
  }

  static int methodReferences() {
    IntBinaryOperator operator = Control::first; // methodReferences
    int a = 1; // methodReferences
    int b = 2;
    return operator.applyAsInt(a, b); // methodReferences
  }
}
