package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.effects.UndoLog;
import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.GuardSettings.Area;
import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.ThreadSample;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.journal.TraceWriter;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import io.github.pafl.engine.internal.run.workspace.AgentSetup;
import io.github.pafl.engine.internal.run.workspace.ScratchDirectory;
import io.github.pafl.engine.internal.run.workspace.Workspace;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts JVMs like the forks of one execution, and keeps their traces until it is closed. */
final class JvmLauncher implements Closeable {
  /** The most nodes of a trace, and what Maven's heap must have for each to slice it. */
  private static final int MAX_NODES = 160 << 16;

  private static final int BYTES_PER_NODE = 48;
  private static final Duration SHUTDOWN = Duration.ofSeconds(1);
  private static final long MAVENS_OWN_BYTES = 40 << 20;

  /** All that the command and the agent of a new JVM depend on. */
  record Kind(
      List<Object> jvm, boolean unchanged, Experiment.Observed observed, List<String> reloaded) {}

  /**
   * A JVM, with the file that takes what it prints.
   *
   * @param setsBefore how many test sets it has run for earlier plans
   */
  record Started(
      Kind kind, AgentDirectory agent, TestProcess process, Path output, int setsBefore) {
    /** Whether it has done its plan, and would take another. */
    boolean isWaiting() {
      return Files.exists(agent.path().resolve(RerunPlan.WAITING)) && process.isAlive();
    }
  }

  private final Workspace workspace;
  private final AgentSetup setup;
  private final TestJvm.Source jvms;
  private final Consumer<Warning> warnings;
  private @Nullable ScratchDirectory traces;
  private int traceCount;
  private @Nullable Started next;

  JvmLauncher(
      Workspace workspace, AgentSetup setup, TestJvm.Source jvms, Consumer<Warning> warnings) {
    this.workspace = workspace;
    this.setup = setup;
    this.jvms = jvms;
    this.warnings = warnings;
  }

  AgentDirectory newAgent(Variant variant, Experiment.Observed observed) throws IOException {
    // Where only the outcomes count, no class needs probes.
    boolean probed =
        observed == Experiment.Observed.EVERY_TRACE
            || !(variant instanceof Variant.InCopy || observed == Experiment.Observed.UNWATCHED);
    return workspace.newAgent(probed ? setup : setup.withoutClasses());
  }

  TestJvm like(int fork) throws IOException {
    return jvms.like(fork);
  }

  /** Makes the agent a tracer, with room for so many traces in Maven's memory at a time. */
  void trace(AgentDirectory agent, int inMemory, Experiment.Observed observed) throws IOException {
    long nodes =
        Math.min(
            MAX_NODES,
            Math.max(Runtime.getRuntime().maxMemory() - MAVENS_OWN_BYTES, 4 << 20)
                / BYTES_PER_NODE);
    new TraceSettings(
            (int) nodes / inMemory,
            setup.withValues(),
            observed == Experiment.Observed.WHOLE_TRACE,
            observed == Experiment.Observed.EVERY_TRACE)
        .write(agent.path().toFile());
  }

  /**
   * A JVM that runs the selections and ends. Where another like it is likely to follow, that starts
   * too.
   */
  Started startOnce(
      int fork, Experiment.Fresh experiment, List<Selection> selections, long limitMillis)
      throws IOException {
    Variant.Fresh variant = experiment.variant();
    Relocation copy = variant instanceof Variant.InCopy built ? built.copy() : null;
    // Which paths lead into the copy depends on the files that this variant has.
    TestJvm jvm = variant.of(jvms.like(fork));
    JvmDescription own = jvm.description();
    Kind kind =
        new Kind(
            List.of(fork, own.directory, own.arguments, own.classPath, own.environment),
            variant.unchanged(),
            experiment.observed(),
            copy != null && variant.sharesJvm() ? copy.directoriesOn(own.classPath) : List.of());
    Started started =
        next != null && next.kind.equals(kind) && next.process.isAlive() ? next : null;
    if (started == null) {
      endNext();
      started = start(kind, jvm, variant);
    }
    next = null;

    int repeats = jvm.allowance().refusesNothing(variant.unchanged()) ? 0 : experiment.repeats();
    Files.deleteIfExists(started.agent.path().resolve(RerunPlan.WAITING));
    started.process.begin(
        planOf(
            jvm, selections, repeats, limitMillis, experiment.staging().absent(), kind.reloaded));
    // A copy that Maven builds is deleted between runs, and each adjustment has its own command.
    if ((copy == null || copy.described() == null)
        && !(variant instanceof Variant.Adjusted)
        && mayStartAhead(kind, jvm)) {
      try {
        next = start(kind, jvm, variant);
      } catch (IOException e) {
        // If it is needed, it is tried again.
      }
    }
    return started;
  }

  /**
   * Searches run one kind many times. Until it has its plan, a JVM reads nothing of the project,
   * unless its options make it.
   */
  private static boolean mayStartAhead(Kind kind, TestJvm jvm) {
    return kind.observed == Experiment.Observed.NOTHING
        && kind.reloaded.isEmpty()
        && Runtime.getRuntime().availableProcessors() > 1
        && jvm.java().startsWith(jvm.description().javaHome)
        && JvmCommand.startsWithoutTheProject(jvm.description());
  }

  private Started start(Kind kind, TestJvm jvm, Variant variant) throws IOException {
    AgentDirectory agent = newAgent(variant, kind.observed);
    switch (kind.observed) {
      case TRACE, WHOLE_TRACE -> trace(agent, 1, kind.observed);
      case EVERY_TRACE -> trace(agent, 2, kind.observed);
      case THREADS -> Files.createFile(agent.path().resolve(ThreadSample.REQUEST));
      case UNWATCHED -> Files.createFile(agent.path().resolve(RerunPlan.UNWATCHED));
      case NOTHING, COVERAGE -> {}
    }
    Path output = agent.path().resolve("output.log");
    String guard =
        jvm.allowance()
            .guard(
                agent,
                kind.unchanged,
                variant instanceof Variant.InCopy built
                    ? Map.of(built.copy().home(), Area.OWN)
                    : variant.unchanged()
                        ? Map.of()
                        : Map.of(setup.buildDirectory(), jvm.allowance().areaOfBuildDirectory()),
                jvm.description().arguments);
    ProcessBuilder command = JvmCommand.of(jvm, agent, guard, JvmCommand.RERUN, kind.reloaded);
    return new Started(
        kind, agent, start(command.redirectOutput(output.toFile()), agent, jvm), output, 0);
  }

  /** Keeps a JVM that is waiting for the next run, when it has run so many test sets in all. */
  void keep(Started jvm, int sets) {
    next = new Started(jvm.kind, jvm.agent, jvm.process, jvm.output, sets);
  }

  /** Ends the JVM that was started ahead or kept, if there is one. */
  void endNext() throws IOException {
    Started unused = next;
    next = null;
    if (unused != null) {
      try {
        if (unused.setsBefore > 0) {
          // The shutdown hooks of its tests must run.
          unused.process.stop(SHUTDOWN);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      end(unused.process);
      unused.agent.close();
    }
  }

  /** A JVM that runs experiments on request. */
  TestProcess startWarm(int fork, AgentDirectory agent) throws IOException {
    Map<Path, Area> areas =
        Map.of(
            Files.createDirectory(agent.path().resolve(GuardSettings.TEMPORARY)),
            Area.OWN,
            setup.buildDirectory(),
            Area.BUILD);
    TestJvm jvm = jvms.like(fork);
    String guard = jvm.allowance().guard(agent, false, areas, jvm.description().arguments);
    TestProcess process =
        start(JvmCommand.of(jvm, agent, guard, JvmCommand.WARM, List.of()), agent, jvm);
    process.begin(planOf(jvm, List.of(), 0, 0, List.of(), List.of()));
    return process;
  }

  void end(TestProcess process) throws IOException {
    workspace.cleanups().close(process);
  }

  /** Moves a trace out of its agent's directory, and names its first failure. */
  StoredTrace take(Path file) throws IOException {
    if (traces == null) {
      traces = workspace.newScratch(setup.buildDirectory());
    }
    Path moved = Files.move(file, traces.path().resolve(++traceCount + TraceWriter.SUFFIX));
    return new StoredTrace(moved, StoredTrace.checksumOf(moved), 0);
  }

  @Override
  public void close() throws IOException {
    endNext();
    if (traces != null) {
      workspace.cleanups().close(traces);
    }
  }

  private static RerunPlan planOf(
      TestJvm jvm,
      List<Selection> selections,
      int repeats,
      long limitMillis,
      List<Path> absent,
      List<String> reloaded) {
    return new RerunPlan(
        selections,
        repeats,
        Math.max(limitMillis, 1),
        jvm.description().properties,
        jvm.provider(),
        absent.stream().map(Path::toString).toList(),
        jvm.secrets().known(),
        jvm.secrets().localFiles(),
        reloaded);
  }

  private TestProcess start(ProcessBuilder command, AgentDirectory agent, TestJvm jvm)
      throws IOException {
    if (!JvmCommand.startsWithoutTheProject(jvm.description())) {
      // The JVM itself, or an agent in native code, may write what its options name past the guard.
      try (UndoLog log = new UndoLog(agent.guardDirectory())) {
        log.saveNamedIn(command.command(), command.directory().toPath(), jvm.allowance().undo());
      }
    }
    command.redirectErrorStream(true);
    return workspace
        .cleanups()
        .add(() -> new TestProcess(command, agent.guardDirectory(), warnings));
  }
}
