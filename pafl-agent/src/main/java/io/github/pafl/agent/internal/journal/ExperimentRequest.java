package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of tests with something changed, which the plugin asks of a warm JVM. */
public final class ExperimentRequest {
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

  public final Selection test;

  /**
   * Of its method's invocations, the name of the one that counts. Null if all the selected tests
   * do.
   */
  public final @Nullable String invocation;

  public final List<Force> forces;
  public final @Nullable Change change;
  public final @Nullable ReplacedCode code;

  /** Whether to leave a trace, and to describe the inputs. */
  public final boolean traced;

  public final long maxSteps;
  public final long maxMillis;

  /** The time for a first, unchanged run, which finds the invocation and loads its classes. */
  public final long firstRunMillis;

  public ExperimentRequest(
      Selection test,
      @Nullable String invocation,
      List<Force> forces,
      @Nullable Change change,
      @Nullable ReplacedCode code,
      boolean traced,
      long maxSteps,
      long maxMillis,
      long firstRunMillis) {
    this.code = code;
    this.invocation = invocation;
    this.firstRunMillis = firstRunMillis;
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

  /** Takes the code of the latest request that had any. */
  public static ExperimentRequest read(DataInputStream in, @Nullable ReplacedCode latest)
      throws IOException {
    Selection test = Selection.read(in);
    String invocation = in.readBoolean() ? Wire.readText(in) : null;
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
    return new ExperimentRequest(
        test,
        invocation,
        forces,
        change,
        in.readBoolean() ? ReplacedCode.read(in, latest) : null,
        in.readBoolean(),
        in.readLong(),
        in.readLong(),
        in.readLong());
  }

  /** Takes the code of the latest request that had any. */
  public void write(DataOutputStream out, @Nullable ReplacedCode latest) throws IOException {
    test.write(out);
    out.writeBoolean(invocation != null);
    if (invocation != null) {
      Wire.writeText(out, invocation);
    }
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
    out.writeBoolean(code != null);
    if (code != null) {
      code.write(out, latest);
    }
    out.writeBoolean(traced);
    out.writeLong(maxSteps);
    out.writeLong(maxMillis);
    out.writeLong(firstRunMillis);
    out.flush();
  }

  public ExperimentRequest with(ReplacedCode other) {
    return new ExperimentRequest(
        test, invocation, forces, change, other, traced, maxSteps, maxMillis, firstRunMillis);
  }

  /** The same for all requests about one invocation. */
  public String testName() {
    return test.className + test.methods + invocation;
  }
}
