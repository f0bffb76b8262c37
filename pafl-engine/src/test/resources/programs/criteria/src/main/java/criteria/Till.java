package criteria;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Each comment names the tests whose slices hold its line. */
public class Till {
  static int log;

  static int price() {
    log = 1;
    return 5; // jupiter swapped assertAll assertJ soft hamcrest junit4 testNg testNgSoft guardedFail
  }

  static int tax() {
    return 2; // assertAll soft
  }

  static int tip() {
    return 1;
  }

  static boolean isOpen(int hour) {
    log = 2;
    if (hour > 17) { // assertTrue
      return false; // assertTrue
    }
    return true;
  }

  static List<String> receipt() {
    List<String> rows = new ArrayList<>(); // collection
    log = 3;
    rows.add("tea"); // collection
    return rows; // collection
  }

  static int share(int guests) {
    int total = 12; // division
    int paying = guests - 1; // division
    log = 4;
    return total / paying; // division
  }

  static int nameLength(boolean known) {
    String name = "Ann";
    int padding = 2;
    if (!known) { // nullPointer
      name = null; // nullPointer
    }
    return name.length() + padding; // nullPointer
  }

  static void refund(int amount) {
    log = amount; // missingException missingExceptionByHand missingExceptionByAnnotation
    if (amount < -1) { // missingException missingExceptionByHand missingExceptionByAnnotation
      throw new IllegalArgumentException();
    }
  } // missingException missingExceptionByHand missingExceptionByAnnotation

  static void charge(IntConsumer bank) {
    int amount = 7; // verify captor
    log = 5;
    bank.accept(amount); // verify captor
  }
}
