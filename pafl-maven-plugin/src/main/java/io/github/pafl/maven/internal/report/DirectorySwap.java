package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.support.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Puts a new directory in the place of an old one. Whatever the file system refuses, one of them is
 * left whole.
 */
final class DirectorySwap {
  /** Windows refuses this for a directory in which any program has a file open. */
  interface Renaming {
    void rename(Path from, Path to) throws IOException;
  }

  private final Renaming renaming;

  DirectorySwap(Renaming renaming) {
    this.renaming = renaming;
  }

  /** If it throws, the new directory is still where it was. */
  void replace(Path directory, Path fresh) throws IOException {
    Path old = directory.resolveSibling("." + directory.getFileName() + ".old");
    FileTrees.tryToDelete(old);
    try {
      if (Files.isDirectory(directory)) {
        renaming.rename(directory, old);
      }
      renaming.rename(fresh, directory);
    } catch (IOException refused) {
      try {
        copyOver(directory, fresh);
      } catch (IOException e) {
        throw new IOException(e.getMessage() + "; the new report is in " + fresh, e);
      }
      FileTrees.tryToDelete(fresh);
    }
    FileTrees.tryToDelete(old);
  }

  private static void copyOver(Path directory, Path fresh) throws IOException {
    Files.createDirectories(directory);
    for (Path file : FileTrees.childrenOf(directory)) {
      if (!Files.exists(fresh.resolve(directory.relativize(file)))) {
        FileTrees.tryToDelete(file);
      }
    }
    for (Path file : FileTrees.childrenOf(fresh)) {
      Path copy = directory.resolve(fresh.relativize(file));
      if (Files.isDirectory(file)) {
        copyOver(copy, file);
      } else {
        Files.write(copy, Files.readAllBytes(file));
      }
    }
  }
}
