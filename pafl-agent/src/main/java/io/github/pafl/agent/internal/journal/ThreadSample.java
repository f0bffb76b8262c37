package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Where a thread was, and how often it was seen there. */
public final class ThreadSample {
  /** A file of this name in an agent's directory has its JVM's threads sampled during each test. */
  public static final String REQUEST = "sample-threads";

  public final long id;
  public final String name;
  public final boolean running;

  /** The thread that holds the lock for which it waits, or -1. */
  public final long lockOwner;

  /** Its frames, as a stack trace has them. */
  public final String trace;

  public final int count;

  public ThreadSample(
      long id, String name, boolean running, long lockOwner, String trace, int count) {
    this.id = id;
    this.name = name;
    this.running = running;
    this.lockOwner = lockOwner;
    this.trace = trace;
    this.count = count;
  }

  static List<ThreadSample> readAll(DataInputStream in) throws IOException {
    List<ThreadSample> samples = new ArrayList<>();
    for (int left = Wire.readLength(in); left > 0; left--) {
      samples.add(
          new ThreadSample(
              in.readLong(),
              Wire.readText(in),
              in.readBoolean(),
              in.readLong(),
              Wire.readText(in),
              in.readInt()));
    }
    return samples;
  }

  static void writeAll(List<ThreadSample> samples, DataOutputStream out) throws IOException {
    out.writeInt(samples.size());
    for (ThreadSample sample : samples) {
      out.writeLong(sample.id);
      Wire.writeText(out, sample.name);
      out.writeBoolean(sample.running);
      out.writeLong(sample.lockOwner);
      Wire.writeText(out, sample.trace);
      out.writeInt(sample.count);
    }
  }
}
