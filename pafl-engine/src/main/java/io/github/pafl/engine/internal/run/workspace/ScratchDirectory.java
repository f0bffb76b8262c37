package io.github.pafl.engine.internal.run.workspace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.effects.FileOperations;
import io.github.pafl.agent.internal.journal.OwnerLock;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A directory of one build alone, so that two builds can share a checkout. Closing deletes it. */
public final class ScratchDirectory implements Closeable {
  private static final String SUFFIX = ".work";
  private static final String OWN = ProcessHandle.current().pid() + "-";

  private final Path path;
  private final Closeable lock;

  /** Makes a new one in the parent, and deletes those there of builds that were killed. */
  ScratchDirectory(Path parent) throws IOException {
    Files.createDirectories(parent);
    for (Path other : FileOperations.childrenOf(parent)) {
      String name = other.toFile().getName();
      // Those whose name starts with a letter are an earlier release's, which took no lock.
      if (name.endsWith(SUFFIX)
          && !name.startsWith(OWN)
          && (Character.isLetter(name.charAt(0)) || OwnerLock.isReleased(other))) {
        FileOperations.delete(other);
      }
    }
    path =
        Files.createDirectory(parent.resolve(OWN + Long.toHexString(System.nanoTime()) + SUFFIX));
    lock = OwnerLock.take(path);
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() throws IOException {
    lock.close();
    FileOperations.delete(path);
    // Succeeds only if it is empty, and so was made for this directory.
    requireNonNull(path.getParent()).toFile().delete();
  }
}
