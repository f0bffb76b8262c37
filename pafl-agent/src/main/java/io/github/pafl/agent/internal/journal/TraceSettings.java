package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Tells an agent, by being in its directory, to trace instead of recording coverage. */
public final class TraceSettings {
  private static final String FILE_NAME = "trace.settings";

  /** How many of the latest nodes to keep. */
  public final int maxNodes;

  public final boolean withValues;

  /** Whether the JVM ends at a test that outgrows even the largest trace. */
  public final boolean stopsWhenFull;

  /** Whether a test that does not fail gets a trace too, which has no wrong output. */
  public final boolean withPassing;

  public TraceSettings(
      int maxNodes, boolean withValues, boolean stopsWhenFull, boolean withPassing) {
    this.withPassing = withPassing;
    this.stopsWhenFull = stopsWhenFull;
    this.maxNodes = maxNodes;
    this.withValues = withValues;
  }

  public static @Nullable TraceSettings read(File directory) throws IOException {
    File file = new File(directory, FILE_NAME);
    if (!file.isFile()) {
      return null;
    }
    try (DataInputStream in = Wire.open(file)) {
      return new TraceSettings(in.readInt(), in.readBoolean(), in.readBoolean(), in.readBoolean());
    }
  }

  public void write(File directory) throws IOException {
    try (DataOutputStream out = Wire.create(new File(directory, FILE_NAME))) {
      out.writeInt(maxNodes);
      out.writeBoolean(withValues);
      out.writeBoolean(stopsWhenFull);
      out.writeBoolean(withPassing);
    }
  }
}
