package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The work of one JVM of our own. */
public final class RerunPlan {
  private static final String FILE_NAME = "rerun.plan";

  public final List<Selection> selections;

  /** The time after which a selection counts as hung, and its JVM ends. */
  public final long limitMillis;

  public final Map<String, String> systemProperties;

  /** The JUnit Platform's configuration parameters. */
  public final Map<String, String> platformParameters;

  /** TestNG's suite files, which hold the parameters and listeners of its tests. */
  public final List<String> suiteFiles;

  /** The execution's tags or groups. */
  public final List<String> groups;

  public final List<String> excludedGroups;

  public RerunPlan(
      List<Selection> selections,
      long limitMillis,
      Map<String, String> systemProperties,
      Map<String, String> platformParameters,
      List<String> suiteFiles,
      List<String> groups,
      List<String> excludedGroups) {
    this.selections = selections;
    this.limitMillis = limitMillis;
    this.systemProperties = systemProperties;
    this.platformParameters = platformParameters;
    this.suiteFiles = suiteFiles;
    this.groups = groups;
    this.excludedGroups = excludedGroups;
  }

  public static RerunPlan read(File directory) throws IOException {
    try (DataInputStream in = Wire.open(new File(directory, FILE_NAME))) {
      List<Selection> selections = new ArrayList<>();
      for (int left = Wire.readLength(in); left > 0; left--) {
        selections.add(
            new Selection(
                Wire.readText(in), Wire.readList(in), Wire.readList(in), in.readBoolean()));
      }
      return new RerunPlan(
          selections,
          in.readLong(),
          Wire.readMap(in),
          Wire.readMap(in),
          Wire.readList(in),
          Wire.readList(in),
          Wire.readList(in));
    }
  }

  public void write(File directory) throws IOException {
    try (DataOutputStream out = Wire.create(new File(directory, FILE_NAME))) {
      out.writeInt(selections.size());
      for (Selection selection : selections) {
        Wire.writeText(out, selection.className);
        Wire.writeList(out, selection.methods);
        Wire.writeList(out, selection.permitted);
        out.writeBoolean(selection.failed);
      }
      out.writeLong(limitMillis);
      Wire.writeMap(out, systemProperties);
      Wire.writeMap(out, platformParameters);
      Wire.writeList(out, suiteFiles);
      Wire.writeList(out, groups);
      Wire.writeList(out, excludedGroups);
    }
  }
}
