package io.github.pafl.engine.internal.support;

import io.github.pafl.agent.internal.effects.FileOperations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Operations on directories that the JDK lacks. */
public final class FileTrees {
  private FileTrees() {}

  /** Deletes a directory with all that it holds, if it exists. Links are not followed. */
  public static void delete(Path directory) throws IOException {
    if (Files.isDirectory(directory)) {
      try (Stream<Path> paths = Files.walk(directory)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  /** The same for a file too, leaving what the system does not let go. */
  public static void tryToDelete(Path path) {
    FileOperations.delete(path);
  }

  /** In the order of their names. None if it is no directory, or cannot be read. */
  public static List<Path> childrenOf(Path directory) {
    return FileOperations.childrenOf(directory);
  }

  /** The way from a directory to a file, with forward slashes. */
  public static String relative(Path directory, Path file) {
    boolean sameDrive = Objects.equals(directory.getRoot(), file.getRoot());
    return (sameDrive ? directory.relativize(file) : file)
        .toString()
        .replace(file.getFileSystem().getSeparator(), "/");
  }
}
