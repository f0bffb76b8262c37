package io.github.pafl.engine.internal.run.workspace;

import io.github.pafl.agent.internal.effects.FileOperations;
import io.github.pafl.agent.internal.instrument.ClassPack;
import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.JournalWriter;
import io.github.pafl.agent.internal.journal.TraceWriter;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The scratch directory of one agent: its settings and the journals of its JVMs. */
public final class AgentDirectory implements Closeable {
  private static final Pattern SAFE_PATH = Pattern.compile("[\\w/\\\\:.~ -]*");

  /** An argument file or a property that is filled in later may hide such an option. */
  private static final Pattern MAY_LIMIT_MODULES =
      Pattern.compile("limit-?mod|@|OptionsFile|\\$\\{");

  private static final String JAVA_AGENT = "-javaagent:";

  private final ScratchDirectory scratch;
  private final Path jar;
  private final AgentSettings settings;
  private final Cleanups cleanups;

  AgentDirectory(ScratchDirectory scratch, Path jar, AgentSettings settings, Cleanups cleanups) {
    this.scratch = scratch;
    this.jar = jar;
    this.settings = settings;
    this.cleanups = cleanups;
  }

  public Path path() {
    return scratch.path();
  }

  /** The options that start the agent in a JVM with the given working directory. */
  public List<String> options(Path workingDirectory) throws IOException {
    return options(workingDirectory, JAVA_AGENT);
  }

  /**
   * The same for a fork of the build, which then starts sooner. {@code -javaagent} is short for the
   * library {@code instrument} and an added module, and naming a module keeps the JVM from using
   * its stored graph of modules. With that graph it may not offer the agent's classes as resources,
   * which only our own JVMs need.
   *
   * @param others the fork's other options, which may leave that module out
   */
  public List<String> optionsOfFork(Path workingDirectory, String others) throws IOException {
    return options(
        workingDirectory,
        MAY_LIMIT_MODULES.matcher(others).find() ? JAVA_AGENT : "-agentlib:instrument=");
  }

  private List<String> options(Path workingDirectory, String start) throws IOException {
    List<String> options = new ArrayList<>();
    for (String path : settings.packs) {
      try (ClassPack pack = new ClassPack(new File(path))) {
        if (options.isEmpty() && pack.has(ClassPack.Need.COMPILE_LONG_METHODS)) {
          options.add("-XX:-DontCompileHugeMethods");
        }
      }
    }
    options.add(start + spelled(jar, workingDirectory) + "=" + spelled(path(), workingDirectory));
    return options;
  }

  /** What each JVM recorded, in the order of their start. */
  public List<JvmRun> runs() {
    return FileOperations.childrenOf(path()).stream()
        .filter(file -> file.toString().endsWith(JournalWriter.SUFFIX))
        .sorted()
        .map(JvmRun::read)
        .toList();
  }

  /** The traces that its JVM wrote and that are still here, in their order. */
  public List<Path> traces() {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> path().resolve(number + TraceWriter.SUFFIX))
        .takeWhile(Files::isRegularFile)
        .toList();
  }

  @Override
  public void close() throws IOException {
    cleanups.close(scratch);
  }

  /** Whether the path means the same to Maven, the shell and the JVM's option. */
  static boolean isSafe(Path path) {
    return SAFE_PATH.matcher(path.toString()).matches();
  }

  /**
   * The part of a path that has odd characters is nearly always one that a relative path leaves
   * out.
   */
  private static Path spelled(Path path, Path workingDirectory) {
    Path spelled = isSafe(path) ? path : workingDirectory.relativize(path);
    if (spelled.toString().matches(".*[=\"'$].*")) {
      throw new IllegalStateException("the JVM cannot load an agent from " + spelled);
    }
    return spelled;
  }
}
