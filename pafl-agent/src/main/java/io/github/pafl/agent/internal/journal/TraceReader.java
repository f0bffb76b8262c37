package io.github.pafl.agent.internal.journal;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.InflaterInputStream;

/** Reads what {@link TraceWriter} wrote. */
public final class TraceReader implements Closeable {
  private static final int MAX_BYTES = 1 << 28;

  private final DataInputStream in;
  private final List<TracedFailure> failures = new ArrayList<>();
  private final int version;
  private final boolean withValues;
  private final List<Site> sites = new ArrayList<>();
  private VarInts.Source chunk = new VarInts.ArraySource(new byte[0]);

  /**
   * Reads all but the nodes.
   *
   * @throws IOException with the cause in words, if the file is damaged or from a later release
   */
  public TraceReader(File file) throws IOException {
    DataInputStream header = Wire.open(file);
    in = new DataInputStream(new BufferedInputStream(new InflaterInputStream(header), 1 << 16));
    try {
      if (header.readInt() != TraceWriter.MAGIC) {
        throw new IOException("it is not a trace");
      }
      version = header.readInt();
      if (version < 1 || version > TraceWriter.VERSION) {
        throw new IOException("its format version " + version + " needs a later release of PAFL");
      }
      for (int left = Wire.readLength(in); left > 0; left--) {
        failures.add(
            new TracedFailure(
                Wire.readText(in),
                Wire.readList(in),
                Wire.readText(in),
                in.readInt(),
                in.readInt()));
      }
      withValues = in.readBoolean();
      Map<String, String> names = new HashMap<>();
      for (int left = Wire.readLength(in); left > 0; left--) {
        Site.Code code =
            new Site.Code(
                name(names),
                name(names),
                name(names),
                in.readInt(),
                in.readBoolean(),
                name(names),
                in.readInt());
        sites.add(
            new Site(
                code,
                Wire.readEnum(in, Site.Role.values()),
                Wire.readEnum(in, Site.Mapping.values()),
                in.readChar(),
                name(names)));
      }
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  public List<TracedFailure> failures() {
    return failures;
  }

  public List<Site> sites() {
    return sites;
  }

  /** Reads the nodes. */
  public Trace trace() throws IOException {
    int nodes = Wire.readLength(in);
    Trace trace =
        new Trace(
            failures, withValues, sites, nodes, length(), version < 3 ? 1 : NodeLog.LENGTH_BYTES);
    try {
      for (int node = 0; node < nodes; node++) {
        if (node % NodeLog.CHUNK_NODES == 0) {
          chunk = new VarInts.ArraySource(bytes());
          trace.texts.add(bytes());
        }
        read(trace, node);
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      throw new IOException("it holds an impossible number", e);
    }
    // Only at the end of the stream is its checksum compared.
    if (in.read() != -1) {
      throw new IOException("it goes on past its end");
    }
    return trace;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void read(Trace trace, int node) throws IOException {
    trace.site[node] = (int) number();
    trace.control[node] = earlier(node);
    int first = trace.firstOperand[node];
    int end = first + (int) number();
    for (int operand = first; operand < end; operand++) {
      trace.operands[operand] = earlier(node);
    }
    trace.firstOperand[node + 1] = end;
    long value = number();
    trace.value[node] = (value >>> 1) ^ -(value & 1);
  }

  private int earlier(int node) throws IOException {
    int distance = (int) number();
    return distance == 0 ? Trace.NONE : distance > node ? Trace.DROPPED : node - distance;
  }

  private long number() throws IOException {
    return VarInts.read(chunk);
  }

  private byte[] bytes() throws IOException {
    byte[] bytes = new byte[length()];
    in.readFully(bytes);
    return bytes;
  }

  private int length() throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MAX_BYTES) {
      throw new IOException("impossible length " + length);
    }
    return length;
  }

  private String name(Map<String, String> names) throws IOException {
    return names.computeIfAbsent(Wire.readText(in), name -> name);
  }
}
