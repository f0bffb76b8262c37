package io.github.pafl.agent.internal.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The encoding of strings and lists that this package's files share. */
final class Wire {
  /** Above anything that we write, so that a damaged length cannot exhaust the heap. */
  private static final int MAX_LENGTH = 1 << 24;

  private Wire() {}

  // Not NIO: its channels close for good when a test interrupts the thread that is writing.
  static DataOutputStream create(File file) throws IOException {
    return new DataOutputStream(new BufferedOutputStream(new FileOutputStream(file), 1 << 16));
  }

  static DataInputStream open(File file) throws IOException {
    return new DataInputStream(new BufferedInputStream(new FileInputStream(file), 1 << 16));
  }

  static void writeText(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  static String readText(DataInputStream in) throws IOException {
    byte[] bytes = new byte[readLength(in)];
    in.readFully(bytes);
    return new String(bytes, UTF_8);
  }

  static void writeList(DataOutputStream out, List<String> items) throws IOException {
    out.writeInt(items.size());
    for (String item : items) {
      writeText(out, item);
    }
  }

  static List<String> readList(DataInputStream in) throws IOException {
    List<String> items = new ArrayList<>();
    for (int left = readLength(in); left > 0; left--) {
      items.add(readText(in));
    }
    return items;
  }

  static void writeMap(DataOutputStream out, Map<String, String> map) throws IOException {
    out.writeInt(map.size());
    for (Map.Entry<String, String> entry : map.entrySet()) {
      writeText(out, entry.getKey());
      writeText(out, entry.getValue());
    }
  }

  static Map<String, String> readMap(DataInputStream in) throws IOException {
    Map<String, String> map = new TreeMap<>();
    for (int left = readLength(in); left > 0; left--) {
      map.put(readText(in), readText(in));
    }
    return map;
  }

  static int readLength(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MAX_LENGTH) {
      throw new IOException("impossible length " + length);
    }
    return length;
  }

  static <E extends Enum<E>> E readEnum(DataInputStream in, E[] values) throws IOException {
    int ordinal = in.readUnsignedByte();
    if (ordinal >= values.length) {
      throw new IOException("unknown code " + ordinal);
    }
    return values[ordinal];
  }
}
