package io.github.pafl.agent.internal.journal;

import java.io.IOException;

/** Unsigned numbers at seven bits to a byte, low bits first, as all our files have them. */
public final class VarInts {
  /** The most bytes that a number takes. */
  public static final int MAX_BYTES = 10;

  /** Gives the next byte, or throws at the end. */
  public interface Source {
    byte next() throws IOException;
  }

  /** The bytes of an array, from its start. */
  static final class ArraySource implements Source {
    private final byte[] bytes;
    private int position;

    ArraySource(byte[] bytes) {
      this.bytes = bytes;
    }

    boolean hasNext() {
      return position < bytes.length;
    }

    @Override
    public byte next() throws IOException {
      if (!hasNext()) {
        throw new IOException("it holds an impossible number");
      }
      return bytes[position++];
    }
  }

  private VarInts() {}

  /** Writes the number into the array, and gives the position after it. */
  public static int put(byte[] bytes, int start, long number) {
    int at = start;
    long rest = number;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes[at++] = (byte) (rest | 0x80);
    }
    bytes[at++] = (byte) rest;
    return at;
  }

  public static long read(Source source) throws IOException {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = source.next();
      value |= (part & 0x7FL) << shift;
      if (part >= 0) {
        return value;
      }
    }
  }
}
