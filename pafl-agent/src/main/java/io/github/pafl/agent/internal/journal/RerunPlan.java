package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The work of one JVM of our own. It holds the tests' system properties and the build's secrets, so
 * it travels on that JVM's standard input and is never in a file.
 */
public final class RerunPlan {
  /** A file of this name in an agent's directory hides our agents from the tests of its JVM. */
  public static final String UNWATCHED = "unwatched";

  /** A system property of this name moves the clock by so many milliseconds. */
  public static final String CLOCK_SHIFT = "pafl.clockShift";

  /** A JVM makes a file of this name there when it has done a plan, and waits for another. */
  public static final String WAITING = "waiting";

  public final List<Selection> selections;

  /** How often the selections with failing tests run again afterwards, if that is quick. */
  public final int repeats;

  /** The time after which a selection counts as hung, and its JVM ends. */
  public final long limitMillis;

  public final Map<String, String> systemProperties;
  public final ProviderSettings provider;

  /** Files that are deleted before the first test, and put back like any that it deletes. */
  public final List<String> absentFiles;

  /** The origin of each secret, by its value. */
  public final Map<String, String> secrets;

  public final LocalFiles localFiles;

  /**
   * Directories that are left off the class path, and loaded anew for this plan. If there are any,
   * the JVM then waits for another plan.
   */
  public final List<String> reloaded;

  public RerunPlan(
      List<Selection> selections,
      int repeats,
      long limitMillis,
      Map<String, String> systemProperties,
      ProviderSettings provider,
      List<String> absentFiles,
      Map<String, String> secrets,
      LocalFiles localFiles,
      List<String> reloaded) {
    this.reloaded = reloaded;
    this.secrets = secrets;
    this.localFiles = localFiles;
    this.absentFiles = absentFiles;
    this.selections = selections;
    this.repeats = repeats;
    this.limitMillis = limitMillis;
    this.systemProperties = systemProperties;
    this.provider = provider;
  }

  public static RerunPlan read(DataInputStream in) throws IOException {
    List<Selection> selections = new ArrayList<>();
    for (int left = Wire.readLength(in); left > 0; left--) {
      selections.add(Selection.read(in));
    }
    return new RerunPlan(
        selections,
        in.readInt(),
        in.readLong(),
        Wire.readMap(in),
        ProviderSettings.read(in),
        Wire.readList(in),
        Wire.readMap(in),
        LocalFiles.read(in),
        Wire.readList(in));
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeInt(selections.size());
    for (Selection selection : selections) {
      selection.write(out);
    }
    out.writeInt(repeats);
    out.writeLong(limitMillis);
    Wire.writeMap(out, systemProperties);
    provider.write(out);

    Wire.writeList(out, absentFiles);
    Wire.writeMap(out, secrets);
    localFiles.write(out);
    Wire.writeList(out, reloaded);
    out.flush();
  }
}
