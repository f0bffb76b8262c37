package parking;

import java.util.Map;
import java.util.TreeMap;

final class Garage {
  private final int spaces;
  private final Map<String, Integer> arrivals = new TreeMap<>();
  private int takings;

  Garage(int spaces) {
    this.spaces = spaces;
  }

  boolean enter(String plate, int minute) {
    if (arrivals.size() >= spaces || arrivals.containsKey(plate)) {
      return false;
    }
    arrivals.put(plate, minute);
    return true;
  }

  int leave(String plate, int minute, boolean resident) {
    Integer arrival = arrivals.remove(plate);
    if (arrival == null) {
      throw new IllegalStateException(plate + " is not here");
    }
    int fee = Tariff.fee(minute - arrival, resident);
    takings += fee;
    return fee;
  }

  int free() {
    return spaces - arrivals.size();
  }

  int takings() {
    return takings;
  }
}
