package io.github.pafl.engine.internal.recording.stored;

import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.engine.internal.recording.RecordedClass;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Compares recorded classes with the class files as they are now. */
final class CurrentClasses implements Closeable {
  private final List<Path> preferredRoots;
  private final Map<Path, ZipFile> jars = new HashMap<>();

  /**
   * Looks in these roots before a class's own, which may be a jar that an old build left behind.
   */
  CurrentClasses(List<Path> preferredRoots) {
    this.preferredRoots = preferredRoots;
  }

  /** Whether the class differs or is gone. */
  boolean hasChanged(RecordedClass recorded) throws IOException {
    for (Path root : Stream.concat(preferredRoots.stream(), Stream.of(recorded.root())).toList()) {
      byte[] classFile = read(root, recorded.name() + ".class");
      if (classFile.length > 0) {
        return ClassFiles.checksum(classFile) != recorded.checksum();
      }
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    for (ZipFile jar : jars.values()) {
      jar.close();
    }
  }

  /** The file's bytes, or none if the root does not have it. */
  private byte[] read(Path root, String file) throws IOException {
    if (!Files.isRegularFile(root)) {
      return Files.isRegularFile(root.resolve(file))
          ? Files.readAllBytes(root.resolve(file))
          : new byte[0];
    }
    ZipFile jar = jars.get(root);
    if (jar == null) {
      jar = new ZipFile(root.toFile());
      jars.put(root, jar);
    }
    ZipEntry entry = jar.getEntry(file);
    return entry == null ? new byte[0] : jar.getInputStream(entry).readAllBytes();
  }
}
