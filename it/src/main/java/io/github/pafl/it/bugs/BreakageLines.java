package io.github.pafl.it.bugs;

import java.util.List;
import java.util.stream.IntStream;

/** A range of lines in a file, with both ends included. */
record BreakageLines(String file, int first, int last) {
  boolean overlapsAny(List<BreakageLines> others) {
    return others.stream()
        .anyMatch(other -> file.equals(other.file) && first <= other.last && other.first <= last);
  }

  boolean liesWithin(List<BreakageLines> others) {
    return IntStream.rangeClosed(first, last)
        .allMatch(line -> new BreakageLines(file, line, line).overlapsAny(others));
  }

  @Override
  public String toString() {
    return file + ":" + first + ":" + last;
  }
}
