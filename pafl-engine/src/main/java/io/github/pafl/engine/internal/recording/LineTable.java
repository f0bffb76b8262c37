package io.github.pafl.engine.internal.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives each line of each file one index, in the order in which they are met. */
public final class LineTable {
  private final List<CodeLine> lines = new ArrayList<>();

  private final Map<Location, Integer> indexes = new HashMap<>();

  /** The lines of all the recordings, in the order of file and line. */
  public static LineTable sorted(List<Recording> recordings) {
    LineTable table = new LineTable();
    recordings.stream()
        .flatMap(recording -> recording.lines().stream())
        .sorted(
            Comparator.comparing((CodeLine line) -> line.file().path())
                .thenComparingInt(CodeLine::number))
        .forEach(table::indexOf);
    return table;
  }

  /** The line's index. Of the classes and methods that share a line, the first one met names it. */
  public int indexOf(CodeLine line) {
    return indexes.computeIfAbsent(
        line.location(),
        key -> {
          lines.add(line);
          return lines.size() - 1;
        });
  }

  /** For each line of the recording, its index here. */
  public int[] indexesOf(Recording recording) {
    return recording.lines().stream().mapToInt(this::indexOf).toArray();
  }

  public List<CodeLine> lines() {
    return Collections.unmodifiableList(lines);
  }

  /** The indexes of the lines that a location spans. */
  public IntStream indexesAt(Location location) {
    return IntStream.rangeClosed(location.line(), location.endLine())
        .map(line -> indexes.getOrDefault(Location.of(location.file(), line), -1))
        .filter(index -> index >= 0);
  }
}
