package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.effects.LocalPorts;
import io.github.pafl.agent.internal.effects.NativeRules;
import io.github.pafl.agent.internal.journal.Disposable;
import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.GuardSettings.Area;
import io.github.pafl.agent.internal.journal.GuardSettings.Trust;
import io.github.pafl.agent.internal.journal.UndoScope;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the guard lets the runs of one execution do, by the user's settings. */
public final class Allowance {
  private final UndoScope undo;
  private final Disposable disposable;
  private final boolean testsAreNamed;
  private @Nullable BitSet takenPorts;

  /** The flag says whether the user has named the tests that run again, and so vouches for them. */
  public Allowance(UndoScope undo, Disposable disposable, boolean testsAreNamed) {
    this.undo = undo;
    this.disposable = disposable;
    this.testsAreNamed = testsAreNamed;
  }

  /** Whether a run may do anything at all, so that each further one may send another real mail. */
  boolean refusesNothing(boolean unchanged) {
    return unchanged && testsAreNamed;
  }

  /** While a server that the build started writes there, a variant may only add files. */
  Area areaOfBuildDirectory() {
    return undo.buildDirectory.isEmpty() ? Area.BUILD : Area.OWN;
  }

  UndoScope undo() {
    return undo;
  }

  /**
   * Sets up the guard in an agent's directory, and gives the option that puts a JVM under it.
   *
   * @param unchanged whether the JVM runs the build's own code
   * @param areas beyond the agent's directory and the system's temporary one
   * @param jvmOptions the JVM's other options, which may themselves be refused
   */
  public String guard(
      AgentDirectory agent, boolean unchanged, Map<Path, Area> areas, List<String> jvmOptions)
      throws IOException {
    Map<String, Area> all = new HashMap<>();
    Stream.of(System.getProperty("java.io.tmpdir"), "/tmp")
        .forEach(directory -> all.put(directory, Area.TEMPORARY));
    all.put(agent.path().toString(), Area.OUTPUT);
    areas.forEach((directory, area) -> all.put(directory.toString(), area));
    GuardSettings settings =
        new GuardSettings(
            agent.jar().toString(),
            refusesNothing(unchanged)
                ? Trust.PERMITTED
                : unchanged ? Trust.UNCHANGED : Trust.CHANGED,
            all,
            undo,
            disposable,
            takenPorts());
    NativeRules.checkJvmOptions(jvmOptions, settings);
    File directory = Files.createDirectories(agent.guardDirectory()).toFile();
    settings.write(directory);
    return settings.optionFor(directory);
  }

  /** Only a port that opens later can be that of a container of ours. */
  private synchronized BitSet takenPorts() {
    if (takenPorts == null) {
      takenPorts = disposable.hasAny(Disposable.DOCKER) ? LocalPorts.taken() : new BitSet();
    }
    return takenPorts;
  }
}
