package values;

import java.time.LocalDate;
import java.util.*;

public class Depot {
  static final int LIMIT = 3;

  /** Counts each call of this class's code that no test asked for. */
  static int calls;

  enum Size {
    SMALL,
    LARGE
  }

  record Parcel(String label, Size size, LocalDate due) {
    @Override
    public String toString() {
      calls++;
      return "parcel";
    }
  }

  static class Account {
    final String user = "ann";
    final String password = "hunter2";
    Account self = this;
  }

  static class Lazy extends AbstractList<String> {
    @Override
    public String get(int index) {
      return "" + calls++;
    }

    @Override
    public int size() {
      return ++calls;
    }
  }

  static Object list() {
    return Collections.unmodifiableList(new ArrayList<>(List.of("a", "b")));
  }

  static Object map() {
    return new TreeMap<>(Map.of("k", new int[] {1, 2}));
  }

  static Object record() {
    return Optional.of(new Parcel("p", Size.SMALL, LocalDate.of(2020, 1, 2)));
  }

  static Object many() {
    return Collections.nCopies(1000, "0123456789012345678901234567890123456789012345");
  }

  static Object account() {
    return new Account();
  }

  static Object anonymous() {
    return new Runnable() {
      public void run() {}
    };
  }

  static Object lazy() {
    TreeSet<String> sorted = new TreeSet<>((one, other) -> calls++ * 0 + one.compareTo(other));
    sorted.addAll(List.of("a", "b"));
    List<Object> both = List.of(Collections.unmodifiableList(new Lazy()), sorted.tailSet("b"));
    calls = 0;
    return both;
  }

  static int load(int parcels) {
    int weight = parcels * 2;
    if (!(weight <= LIMIT)) {
      throw new IllegalStateException(
          "too heavy: "
              + String.valueOf(weight));
    }
    return weight;
  }

  static int price(String zone) {
    switch (zone) {
      case "near":
        return 1;
      default:
        throw new IllegalArgumentException(zone);
    }
  }

  static String manifest(String name) {
    StringBuilder text = new StringBuilder();
    text.append("to ");
    text.append(name.toLowerCase());
    text.append(" by van");
    return text.toString();
  }
}
