package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What Surefire told the test framework. */
public final class ProviderSettings {
  /** How Surefire drove the tests. */
  public enum Kind {
    PLATFORM,
    /**
     * From Surefire 3.6, the JUnit Platform runs the other frameworks too, and takes their
     * settings.
     */
    PLATFORM_FOR_ALL,
    TESTNG,
    JUNIT4,
    JUNIT3
  }

  public final Kind kind;

  /**
   * Surefire's provider properties, under its own names, such as {@code listener} and {@code
   * groups}.
   */
  public final Map<String, String> properties;

  /** TestNG's suite files, which hold the parameters and listeners of its tests. */
  public final List<String> suiteFiles;

  /** Whether the build named test methods, in which case TestNG's groups filter nothing. */
  public final boolean namesMethods;

  public ProviderSettings(
      Kind kind, Map<String, String> properties, List<String> suiteFiles, boolean namesMethods) {
    this.kind = kind;
    this.properties = properties;
    this.suiteFiles = suiteFiles;
    this.namesMethods = namesMethods;
  }

  /** The items of a property that has commas between them. */
  public List<String> list(String name) {
    return Arrays.stream(properties.getOrDefault(name, "").split(","))
        .map(String::trim)
        .filter(item -> !item.isEmpty())
        .collect(Collectors.toList());
  }

  static ProviderSettings read(DataInputStream in) throws IOException {
    return new ProviderSettings(
        Wire.readEnum(in, Kind.values()), Wire.readMap(in), Wire.readList(in), in.readBoolean());
  }

  void write(DataOutputStream out) throws IOException {
    out.write(kind.ordinal());
    Wire.writeMap(out, properties);
    Wire.writeList(out, suiteFiles);
    out.writeBoolean(namesMethods);
  }
}
