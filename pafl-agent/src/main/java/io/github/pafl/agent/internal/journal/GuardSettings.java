package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Tells an agent, by being in its directory, that its JVM is for experiments. */
public final class GuardSettings {
  /** The experiments' temporary directory, within the agent's. */
  public static final String TEMPORARY = "tmp";

  private static final String FILE_NAME = "guard.settings";

  /** The only other place where an experiment may create files. */
  public final String buildDirectory;

  public GuardSettings(String buildDirectory) {
    this.buildDirectory = buildDirectory;
  }

  public static @Nullable GuardSettings read(File directory) throws IOException {
    File file = new File(directory, FILE_NAME);
    if (!file.isFile()) {
      return null;
    }
    try (DataInputStream in = Wire.open(file)) {
      return new GuardSettings(Wire.readText(in));
    }
  }

  public void write(File directory) throws IOException {
    try (DataOutputStream out = Wire.create(new File(directory, FILE_NAME))) {
      Wire.writeText(out, buildDirectory);
    }
  }
}
