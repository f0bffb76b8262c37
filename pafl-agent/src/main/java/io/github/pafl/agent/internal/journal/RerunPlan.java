package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The work of one JVM of our own. It holds the tests' system properties, so it travels on that
 * JVM's standard input and is never in a file.
 */
public final class RerunPlan {
  public final List<Selection> selections;

  /** The time after which a selection counts as hung, and its JVM ends. */
  public final long limitMillis;

  public final Map<String, String> systemProperties;
  public final ProviderSettings provider;
  public final UndoScope undo;

  /** Files that are deleted before the first test, and put back like any that it deletes. */
  public final List<String> absentFiles;

  public RerunPlan(
      List<Selection> selections,
      long limitMillis,
      Map<String, String> systemProperties,
      ProviderSettings provider,
      UndoScope undo,
      List<String> absentFiles) {
    this.absentFiles = absentFiles;
    this.selections = selections;
    this.limitMillis = limitMillis;
    this.systemProperties = systemProperties;
    this.provider = provider;
    this.undo = undo;
  }

  public static RerunPlan read(DataInputStream in) throws IOException {
    List<Selection> selections = new ArrayList<>();
    for (int left = Wire.readLength(in); left > 0; left--) {
      selections.add(Selection.read(in));
    }
    return new RerunPlan(
        selections,
        in.readLong(),
        Wire.readMap(in),
        ProviderSettings.read(in),
        UndoScope.read(in),
        Wire.readList(in));
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeInt(selections.size());
    for (Selection selection : selections) {
      selection.write(out);
    }
    out.writeLong(limitMillis);
    Wire.writeMap(out, systemProperties);
    provider.write(out);
    undo.write(out);
    Wire.writeList(out, absentFiles);
    out.flush();
  }
}
