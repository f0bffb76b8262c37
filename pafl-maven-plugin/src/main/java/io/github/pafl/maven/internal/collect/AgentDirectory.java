package io.github.pafl.maven.internal.collect;

import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.Journal;
import io.github.pafl.agent.internal.journal.JournalWriter;
import io.github.pafl.agent.internal.journal.TraceWriter;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.files.FileTrees;
import io.github.pafl.maven.internal.project.CodeRoot;
import io.github.pafl.maven.internal.project.ProjectCode;
import io.github.pafl.maven.internal.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The scratch directory of one agent: its jar, its settings and the journals of its JVMs. */
public final class AgentDirectory {
  /** The name that the agent's manifest puts on the boot class path. */
  private static final String JAR_NAME = "pafl-agent.jar";

  private static final Pattern SAFE_PATH = Pattern.compile("[\\w/\\\\:.~ -]*");

  private final Path directory;

  public AgentDirectory(Path directory) {
    this.directory = directory;
  }

  public Path path() {
    return directory;
  }

  /**
   * Creates the directory afresh.
   *
   * @param cache where instrumented classes are kept from one build to the next
   */
  public void create(ProjectCode code, Settings settings, Path cache) throws IOException {
    if (!settings.values()) {
      // A test's class has its literals.
      FileTrees.delete(cache);
    }
    create(
        new AgentSettings(
            locations(code.roots().stream()),
            locations(code.roots().stream().filter(CodeRoot::main)),
            settings.includes(),
            settings.excludes(),
            settings.values() ? cache.resolve(release()).toString() : ""));
  }

  public void create(AgentSettings settings) throws IOException {
    delete();
    Files.createDirectories(directory);
    Files.write(directory.resolve(JAR_NAME), jar());
    settings.write(directory.toFile());
  }

  /** The JVM option that starts the agent in a JVM with the given working directory. */
  public String option(Path workingDirectory) {
    // An '=' would end the jar's path, and Maven and the shell act on other characters. The part
    // of the path that has them is nearly always one that a relative path leaves out.
    Path path =
        SAFE_PATH.matcher(directory.toString()).matches()
            ? directory
            : workingDirectory.relativize(directory);
    if (path.toString().matches(".*[=\"'$].*")) {
      throw new IllegalStateException("the JVM cannot load an agent from " + path);
    }
    return "-javaagent:" + path.resolve(JAR_NAME) + "=" + path;
  }

  /** What each JVM recorded, in the order of their start. */
  public List<JvmRun> runs() throws IOException {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(directory)) {
      return files
          .filter(file -> file.toString().endsWith(JournalWriter.SUFFIX))
          .sorted()
          .map(JvmRun::read)
          .toList();
    }
  }

  /** The traces that its JVM wrote, in their order. */
  public List<Path> traces() {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> directory.resolve(number + TraceWriter.SUFFIX))
        .takeWhile(Files::isRegularFile)
        .toList();
  }

  public void delete() throws IOException {
    FileTrees.delete(directory);
  }

  /** Tells this agent from another, which may instrument differently. */
  private static String release() throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(jar());
    return Long.toHexString(checksum.getValue());
  }

  private static byte[] jar() throws IOException {
    try (InputStream jar =
        Journal.class.getProtectionDomain().getCodeSource().getLocation().openStream()) {
      return jar.readAllBytes();
    }
  }

  private static List<String> locations(Stream<CodeRoot> roots) {
    return roots.map(root -> root.location().toString()).toList();
  }
}
