package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells an agent, by being in its directory, that its JVM is for experiments. */
public final class LabSettings {
  /** The experiments' temporary directory, within the agent's. */
  public static final String TEMPORARY = "tmp";

  private static final String FILE_NAME = "lab.settings";

  /** The only other place where an experiment may create files. */
  public final String buildDirectory;

  /** For each selection of the plan, the name of the invocation that failed. */
  public final List<String> invocations;

  public LabSettings(String buildDirectory, List<String> invocations) {
    this.buildDirectory = buildDirectory;
    this.invocations = invocations;
  }

  public static @Nullable LabSettings read(File directory) throws IOException {
    File file = new File(directory, FILE_NAME);
    if (!file.isFile()) {
      return null;
    }
    try (DataInputStream in = Wire.open(file)) {
      return new LabSettings(Wire.readText(in), Wire.readList(in));
    }
  }

  public void write(File directory) throws IOException {
    try (DataOutputStream out = Wire.create(new File(directory, FILE_NAME))) {
      Wire.writeText(out, buildDirectory);
      Wire.writeList(out, invocations);
    }
  }
}
