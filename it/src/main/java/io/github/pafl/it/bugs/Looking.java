package io.github.pafl.it.bugs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Times a build from the start of tracing to the finished report, by its output. */
final class Looking implements Consumer<String> {
  private static final String WARNING = "[WARNING] PAFL";

  private final List<String> warnings = new ArrayList<>();
  private long start;
  private long nanos;

  @Override
  public void accept(String line) {
    if (line.contains("PAFL: tracing")) {
      start = System.nanoTime();
    } else if (line.contains("PAFL report:") && start != 0) {
      nanos = System.nanoTime() - start;
    } else if (line.startsWith(WARNING)) {
      warnings.add(line);
    }
  }

  double seconds() {
    return nanos / 1e9;
  }

  List<String> warnings() {
    return warnings;
  }

  static void printWarning(String line) {
    if (line.startsWith(WARNING)) {
      System.out.println(line);
    }
  }
}
