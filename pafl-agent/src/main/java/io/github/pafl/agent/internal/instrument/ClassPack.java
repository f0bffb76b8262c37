package io.github.pafl.agent.internal.instrument;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file with the {@link PreparedClass} of each class of one root.
 *
 * <p>It holds the entries, then for each its key, its end and its CRC, then its {@link Need}s and
 * the number of entries. The file stays open, so it may be deleted or replaced while it is in use.
 */
public final class ClassPack implements Closeable {
  /** What a JVM must do because of the probes in some class of a pack. */
  public enum Need {
    /** Probes may take a method past the 8,000 bytes at which HotSpot stops compiling it. */
    COMPILE_LONG_METHODS,
    /** The code catches a stack overflow, and so may load classes at the very end of the stack. */
    STACK_FOR_LOADING
  }

  private static final int ROW_BYTES = 2 * Long.BYTES + Integer.BYTES;
  private static final int TRAILER_BYTES = 2 * Integer.BYTES;

  final ClassIndex index;

  // Not NIO: its channels close for good when the thread that reads is interrupted.
  private final RandomAccessFile file;
  private final long[] ends;
  private final int[] crcs;
  private final int needs;

  public ClassPack(File path) throws IOException {
    file = new RandomAccessFile(path, "r");
    try {
      long trailerStart = file.length() - TRAILER_BYTES;
      ByteBuffer trailer = ByteBuffer.wrap(read(trailerStart, TRAILER_BYTES));
      needs = trailer.getInt();
      int count = trailer.getInt();
      long size = (long) count * ROW_BYTES;
      ByteBuffer rows = ByteBuffer.wrap(read(trailerStart - size, size));
      long[] keys = new long[count];
      ends = new long[count];
      crcs = new int[count];
      for (int i = 0; i < count; i++) {
        keys[i] = rows.getLong();
        ends[i] = rows.getLong();
        crcs[i] = rows.getInt();
      }
      index = new ClassIndex(keys);
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  public boolean has(Need need) {
    return (needs & (1 << need.ordinal())) != 0;
  }

  /** The entry of a class, or null if there is none. */
  @Nullable PreparedClass find(String className) throws IOException {
    int position = index.positionOf(ClassIndex.keyOf(className));
    if (position == ClassIndex.ABSENT) {
      return null;
    }
    long start = position == 0 ? 0 : ends[position - 1];
    byte[] entry = read(start, ends[position] - start);
    if (PreparedClass.crcOf(entry) != crcs[position]) {
      throw damaged();
    }
    return PreparedClass.fromBytes(entry);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private synchronized byte[] read(long start, long length) throws IOException {
    if (start < 0 || length < 0 || length > Integer.MAX_VALUE || start + length > file.length()) {
      throw damaged();
    }
    byte[] bytes = new byte[(int) length];
    file.seek(start);
    file.readFully(bytes);
    return bytes;
  }

  private static IOException damaged() {
    return new IOException("a file of instrumented classes is damaged");
  }

  /** Writes a pack, given its classes in the order of their keys. */
  static final class Writer implements Closeable {
    private final DataOutputStream out;
    private final ByteBuffer rows;
    private long length;
    private int needs;

    Writer(File path, int count) throws IOException {
      out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(path), 1 << 16));
      rows = ByteBuffer.allocate(count * ROW_BYTES);
    }

    void add(String className, PreparedClass prepared, Set<Need> own) throws IOException {
      byte[] entry = prepared.toBytes();
      out.write(entry);
      length += entry.length;
      rows.putLong(ClassIndex.keyOf(className)).putLong(length).putInt(PreparedClass.crcOf(entry));
      for (Need need : own) {
        needs |= 1 << need.ordinal();
      }
    }

    @Override
    public void close() throws IOException {
      try (DataOutputStream whole = out) {
        whole.write(rows.array());
        whole.writeInt(needs);
        whole.writeInt(rows.capacity() / ROW_BYTES);
      }
    }
  }
}
