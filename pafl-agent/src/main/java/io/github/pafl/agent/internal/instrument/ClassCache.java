package io.github.pafl.agent.internal.instrument;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the agent's version of each class for later JVMs, which then need not load and warm up
 * JaCoCo and ASM.
 *
 * <p>Several JVMs may use it at once: an entry that is half written fails its checksum. Any trouble
 * is a miss.
 */
public final class ClassCache {
  private static final int HEADER = 2 * Long.BYTES;

  private final @Nullable File directory;

  /** An empty path keeps nothing. */
  public ClassCache(String directory) {
    this.directory = directory.isEmpty() ? null : new File(directory);
  }

  /**
   * What was kept for the class.
   *
   * @param key changes with the class's content
   */
  byte @Nullable [] get(String className, long key) {
    if (directory == null) {
      return null;
    }
    try (RandomAccessFile in = new RandomAccessFile(fileOf(className), "r")) {
      ByteBuffer header = ByteBuffer.allocate(HEADER);
      in.readFully(header.array());
      if (header.getLong() != key) {
        return null;
      }
      byte[] entry = new byte[(int) in.length() - HEADER];
      in.readFully(entry);
      return header.getLong() == checksum(entry) ? entry : null;
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  /** Replaces what was kept for the class. */
  void put(String className, long key, byte[] entry) {
    try {
      if (directory != null && (directory.mkdirs() || directory.isDirectory())) {
        try (FileOutputStream out = new FileOutputStream(fileOf(className))) {
          out.write(ByteBuffer.allocate(HEADER).putLong(key).putLong(checksum(entry)).array());
          out.write(entry);
        }
      }
    } catch (IOException | RuntimeException e) {
      // A full disk, or a test's security manager. The next JVM instruments the class again.
    }
  }

  private File fileOf(String className) {
    return new File(directory, className.replace('/', '.'));
  }

  private static long checksum(byte[] entry) {
    CRC32 crc = new CRC32();
    crc.update(entry, 0, entry.length);
    return crc.getValue();
  }
}
