package io.github.pafl.engine.internal.recording.code;

import io.github.pafl.engine.internal.support.FileTrees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Where a build's modules are.
 *
 * @param directory the one that the build was started for
 * @param modules their names, by their directories
 */
public record ProjectLayout(Path directory, Map<Path, String> modules) {
  public String moduleOf(Path file) {
    return Stream.iterate(file, Objects::nonNull, Path::getParent)
        .map(modules::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(directory.toFile().getName());
  }

  /** A path as reports give it: relative to this directory, with forward slashes. */
  public String relative(Path file) {
    return FileTrees.relative(directory, file);
  }

  /** Where Maven and Gradle put the modules' classes unless they are told otherwise. */
  public List<Path> classDirectories() {
    return Stream.concat(Stream.of(directory), modules.keySet().stream())
        .flatMap(
            module ->
                Stream.of(
                        "target/test-classes",
                        "target/classes",
                        "build/classes/java/test",
                        "build/classes/java/main")
                    .map(module::resolve))
        .filter(Files::isDirectory)
        .distinct()
        .toList();
  }
}
