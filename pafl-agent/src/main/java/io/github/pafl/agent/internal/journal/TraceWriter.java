package io.github.pafl.agent.internal.journal;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes the format that docs/reference/formats.md describes and {@link TraceReader} reads. */
public final class TraceWriter {
  public static final String SUFFIX = ".trace";
  static final int MAGIC = 0x50414654;
  static final int VERSION = 3;

  private TraceWriter() {}

  /**
   * The file appears only when it is whole.
   *
   * @param values takes the secrets out of a text. A value may be known as one only after its node.
   * @param labels does the same for a piece of source code
   */
  public static void write(
      File file,
      List<TracedFailure> failures,
      boolean withValues,
      List<Site> sites,
      NodeLog log,
      UnaryOperator<String> values,
      UnaryOperator<String> labels)
      throws IOException {
    File partial = new File(file.getPath() + ".tmp");
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (DataOutputStream header = Wire.create(partial)) {
      header.writeInt(MAGIC);
      header.writeInt(VERSION);
      try (DataOutputStream out =
          new DataOutputStream(
              new BufferedOutputStream(new DeflaterOutputStream(header, deflater, 1 << 16)))) {
        out.writeInt(failures.size());
        for (TracedFailure failure : failures) {
          Wire.writeText(out, failure.className);
          Wire.writeList(out, failure.names.stream().map(values).collect(Collectors.toList()));
          Wire.writeText(out, values.apply(failure.stackTrace));
          out.writeInt(failure.first - 1 - log.dropped());
          out.writeInt(failure.criterion - 1 - log.dropped());
        }
        out.writeBoolean(withValues);
        sites(out, sites, labels);
        nodes(out, log, values);
      }
    } finally {
      deflater.end();
    }
    if (!partial.renameTo(file)) {
      throw new IOException("could not write " + file);
    }
  }

  private static void sites(DataOutputStream out, List<Site> sites, UnaryOperator<String> labels)
      throws IOException {
    out.writeInt(sites.size());
    for (Site site : sites) {
      Wire.writeText(out, site.code.className);
      Wire.writeText(out, site.code.method);
      Wire.writeText(out, site.code.descriptor);
      out.writeInt(site.code.index);
      out.writeBoolean(site.code.main);
      Wire.writeText(out, site.code.source);
      out.writeInt(site.code.line);
      out.writeByte(site.role.ordinal());
      out.writeByte(site.mapping.ordinal());
      out.writeChar(site.type);
      Wire.writeText(out, labels.apply(site.label));
    }
  }

  private static void nodes(DataOutputStream out, NodeLog log, UnaryOperator<String> values)
      throws IOException {
    out.writeInt(log.chunks().stream().mapToInt(chunk -> chunk.nodes).sum());
    out.writeInt(log.chunks().stream().mapToInt(chunk -> chunk.operands).sum());
    for (NodeLog.Chunk chunk : log.chunks()) {
      if (chunk.nodes > 0) {
        out.writeInt(chunk.length);
        out.write(chunk.bytes, 0, chunk.length);
        out.writeInt(chunk.textLength);
        out.write(chunk.textsChangedBy(values));
      }
    }
  }
}
