package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What the plugin tells the agent: where the project's classes are, and which of them to rank. */
public final class AgentSettings {
  public static final String FILE_NAME = "agent.settings";

  /** Directories and jars of the project's classes, in class path order. */
  public final List<String> roots;

  /** The roots that hold main code. The others hold tests. */
  public final List<String> mainRoots;

  public final List<String> includes;
  public final List<String> excludes;

  /** For each root, the file that holds its classes with their probes. */
  public final List<String> packs;

  /** For each class that packaging has renamed, the name that it was compiled under. */
  public final Map<String, String> relocated;

  public AgentSettings(
      List<String> roots,
      List<String> mainRoots,
      List<String> includes,
      List<String> excludes,
      List<String> packs,
      Map<String, String> relocated) {
    this.relocated = relocated;
    this.roots = roots;
    this.mainRoots = mainRoots;
    this.includes = includes;
    this.excludes = excludes;
    this.packs = packs;
  }

  public static AgentSettings read(File directory) throws IOException {
    try (DataInputStream in = Wire.open(new File(directory, FILE_NAME))) {
      return new AgentSettings(
          Wire.readList(in),
          Wire.readList(in),
          Wire.readList(in),
          Wire.readList(in),
          Wire.readList(in),
          Wire.readMap(in));
    }
  }

  public void write(File directory) throws IOException {
    try (DataOutputStream out = Wire.create(new File(directory, FILE_NAME))) {
      Wire.writeList(out, roots);
      Wire.writeList(out, mainRoots);
      Wire.writeList(out, includes);
      Wire.writeList(out, excludes);
      Wire.writeList(out, packs);
      Wire.writeMap(out, relocated);
    }
  }
}
