package io.github.pafl.engine.internal.explanation;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names each file by as much of the end of its path as tells it from the others. */
final class FileLabels {
  private final Map<String, Set<Path>> byName;
  private final Map<Path, String> labels = new HashMap<>();

  FileLabels(Stream<Path> files) {
    byName =
        files.distinct().collect(Collectors.groupingBy(file -> file.toFile().getName(), toSet()));
  }

  String of(Path file) {
    return labels.computeIfAbsent(file, this::shortest);
  }

  private String shortest(Path file) {
    Set<Path> namesakes = byName.getOrDefault(file.toFile().getName(), Set.of());
    int count = file.getNameCount();
    for (int from = count - 1; ; from--) {
      Path end = file.subpath(from, count);
      if (from == 0
          || namesakes.stream().noneMatch(other -> !other.equals(file) && other.endsWith(end))) {
        return end.toString().replace(File.separatorChar, '/');
      }
    }
  }
}
