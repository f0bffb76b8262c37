package io.github.pafl.agent.internal.instrument;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.CRC32;

/** All that a test JVM needs to give one class its probes, worked out beforehand in Maven's JVM. */
final class PreparedClass {
  /** Tells whether the class that a JVM loads is the one that was prepared. */
  final int crc;

  /** JaCoCo's id of the class file. */
  final long checksum;

  /** Whether a multi-release jar has the class again for a later Java. */
  final boolean versioned;

  /** Whether it is a test of JUnit 3 or TestNG, which construct all tests before any runs. */
  final boolean builtAhead;

  /** Why the class could not be instrumented, or "". */
  final String error;

  private final byte[] lines;
  private final byte[] probed;

  PreparedClass(
      int crc,
      long checksum,
      boolean versioned,
      boolean builtAhead,
      String error,
      byte[] lines,
      byte[] probed) {
    this.crc = crc;
    this.checksum = checksum;
    this.versioned = versioned;
    this.builtAhead = builtAhead;
    this.error = error;
    this.lines = lines;
    this.probed = probed;
  }

  static int crcOf(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length);
    return (int) crc.getValue();
  }

  /** For a class that has to be instrumented again, since another agent has changed it. */
  CodeLines lines() throws IOException {
    return CodeLines.fromBytes(lines);
  }

  ProbedClass probed() throws IOException {
    return ProbedClass.fromBytes(probed);
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(lines.length + probed.length + 64);
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(crc);
    out.writeLong(checksum);
    out.writeBoolean(versioned);
    out.writeBoolean(builtAhead);
    out.writeUTF(error);
    for (byte[] part : Arrays.asList(lines, probed)) {
      out.writeInt(part.length);
      out.write(part);
    }
    return bytes.toByteArray();
  }

  static PreparedClass fromBytes(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    return new PreparedClass(
        in.readInt(),
        in.readLong(),
        in.readBoolean(),
        in.readBoolean(),
        in.readUTF(),
        part(in),
        part(in));
  }

  private static byte[] part(DataInputStream in) throws IOException {
    byte[] part = new byte[in.readInt()];
    in.readFully(part);
    return part;
  }
}
