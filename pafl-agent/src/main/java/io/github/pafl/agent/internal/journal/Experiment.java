package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a failing test with something changed, which the plugin asks of a warm JVM. */
public final class Experiment {
  /** In place of an occurrence. */
  public static final int EVERY = 0;

  /** Sends a branch the other way, or gives a switch another key. */
  public static final class Force {
    /** As {@link #placeOf} names it. */
    public final String place;

    /** Which execution, from 1, or {@link #EVERY}. */
    public final int occurrence;

    public final int key;

    public Force(String place, int occurrence, int key) {
      this.place = place;
      this.occurrence = occurrence;
      this.key = key;
    }
  }

  /** Replaces one {@link Input}. */
  public static final class Change {
    public final String place;
    public final int occurrence;

    /** The elements of a sequence that take its place, or a number alone. */
    public final long[] parts;

    public Change(String place, int occurrence, long[] parts) {
      this.place = place;
      this.occurrence = occurrence;
      this.parts = parts;
    }
  }

  /** The index of the test among those of the plan. */
  public final int test;

  public final List<Force> forces;
  public final @Nullable Change change;

  /** Whether to leave a trace, and to describe the inputs. */
  public final boolean traced;

  public final long maxSteps;
  public final long maxMillis;

  public Experiment(
      int test,
      List<Force> forces,
      @Nullable Change change,
      boolean traced,
      long maxSteps,
      long maxMillis) {
    this.test = test;
    this.forces = forces;
    this.change = change;
    this.traced = traced;
    this.maxSteps = maxSteps;
    this.maxMillis = maxMillis;
  }

  /** Names an instruction in the same way in every JVM. */
  public static String placeOf(String className, String method, String descriptor, int index) {
    return className + "." + method + descriptor + "@" + index;
  }

  public static Experiment read(DataInputStream in) throws IOException {
    int test = in.readInt();
    List<Force> forces = new ArrayList<>();
    for (int left = Wire.readLength(in); left > 0; left--) {
      forces.add(new Force(Wire.readText(in), in.readInt(), in.readInt()));
    }
    Change change = null;
    if (in.readBoolean()) {
      change = new Change(Wire.readText(in), in.readInt(), new long[Wire.readLength(in)]);
      for (int i = 0; i < change.parts.length; i++) {
        change.parts[i] = in.readLong();
      }
    }
    return new Experiment(test, forces, change, in.readBoolean(), in.readLong(), in.readLong());
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeInt(test);
    out.writeInt(forces.size());
    for (Force force : forces) {
      Wire.writeText(out, force.place);
      out.writeInt(force.occurrence);
      out.writeInt(force.key);
    }
    out.writeBoolean(change != null);
    if (change != null) {
      Wire.writeText(out, change.place);
      out.writeInt(change.occurrence);
      out.writeInt(change.parts.length);
      for (long part : change.parts) {
        out.writeLong(part);
      }
    }
    out.writeBoolean(traced);
    out.writeLong(maxSteps);
    out.writeLong(maxMillis);
    out.flush();
  }
}
