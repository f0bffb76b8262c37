package reasons;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

class Desk {
  static final List<String> GUESTS = new ArrayList<>();
  static int visits;

  static int guests() {
    visits++;
    return GUESTS.size();
  }

  static boolean isValid(LocalDate expiry) {
    LocalDate today = LocalDate.now();
    return !expiry.isBefore(today);
  }

  static List<Integer> lengthLater(String name) {
    List<Integer> lengths = new ArrayList<>();
    CompletableFuture.supplyAsync(() -> lengthOf(name), task -> new Thread(task).start())
        .handle((length, failure) -> length != null && lengths.add(length))
        .join();
    return lengths;
  }

  private static int lengthOf(String name) {
    return name.length();
  }

  static int lastNumber(String... rows) {
    int last = 0;
    for (String row : rows) {
      try {
        last = Integer.parseInt(row);
      } catch (NumberFormatException e) {
        visits++;
      }
    }
    return last;
  }

  static void send(Consumer<List<Integer>> uplink) {
    List<Integer> batch = new ArrayList<>(List.of(4));
    uplink.accept(batch);
    batch.clear();
  }

  static int width(int side) {
    return side + 1;
  }

  static int height(int side) {
    return side + 2;
  }
}
