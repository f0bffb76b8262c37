package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.journal.TraceWriter;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import io.github.pafl.engine.internal.run.workspace.AgentSetup;
import io.github.pafl.engine.internal.run.workspace.ScratchDirectory;
import io.github.pafl.engine.internal.run.workspace.Workspace;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts JVMs like the forks of one execution, and keeps their traces until it is closed. */
final class JvmLauncher implements Closeable {
  /** The most nodes of a trace, and what Maven's heap must have for each to slice it. */
  private static final int MAX_NODES = 160 << 16;

  private static final int BYTES_PER_NODE = 48;
  private static final long MAVENS_OWN_BYTES = 40 << 20;

  private final Workspace workspace;
  private final AgentSetup setup;
  private final TestJvm.Source jvms;
  private final Consumer<Warning> warnings;
  private @Nullable ScratchDirectory traces;
  private int traceCount;

  JvmLauncher(
      Workspace workspace, AgentSetup setup, TestJvm.Source jvms, Consumer<Warning> warnings) {
    this.workspace = workspace;
    this.setup = setup;
    this.jvms = jvms;
    this.warnings = warnings;
  }

  synchronized AgentDirectory newAgent(Variant variant) throws IOException {
    if (variant.copy() != null) {
      // Only the outcomes count there, so no class needs probes.
      AgentDirectory agent = workspace.newAgent(setup.withoutClasses());
      variant.reach().writeAsLimit(agent.path().toFile());
      return agent;
    }
    workspace.forget(variant.overlay());
    return workspace.newAgent(setup.after(variant.overlay()));
  }

  /** Makes the agent a tracer, with room for so many traces in Maven's memory at a time. */
  void trace(AgentDirectory agent, int inMemory, boolean stopsWhenFull) throws IOException {
    long nodes =
        Math.min(
            MAX_NODES,
            Math.max(Runtime.getRuntime().maxMemory() - MAVENS_OWN_BYTES, 4 << 20)
                / BYTES_PER_NODE);
    new TraceSettings((int) nodes / inMemory, setup.withValues(), stopsWhenFull)
        .write(agent.path().toFile());
  }

  /** A JVM that runs the selections and ends. Its output goes to the file. */
  TestProcess startOnce(
      int fork,
      Experiment experiment,
      AgentDirectory agent,
      List<Selection> selections,
      long limitMillis,
      Path output)
      throws IOException {
    Variant variant = experiment.variant();
    Relocation copy = variant.copy();
    TestJvm jvm = copy == null ? jvms.like(fork) : copy.of(jvms.like(fork));
    return start(
        JvmCommand.of(jvm, variant.overlay(), agent, JvmCommand.RERUN)
            .redirectOutput(output.toFile()),
        jvm,
        agent,
        selections,
        limitMillis,
        experiment.absent());
  }

  /** A JVM that runs guarded experiments on request. */
  synchronized TestProcess startWarm(
      int fork, List<Path> overlay, AgentDirectory agent, boolean writesInBuild)
      throws IOException {
    Path writable = writesInBuild ? setup.buildDirectory() : agent.path();
    new GuardSettings(writable.toString()).write(agent.path().toFile());
    TestJvm jvm = jvms.like(fork);
    return start(
        JvmCommand.of(jvm, overlay, agent, JvmCommand.WARM), jvm, agent, List.of(), 0, List.of());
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
    if (traces != null) {
      workspace.cleanups().close(traces);
    }
  }

  private TestProcess start(
      ProcessBuilder command,
      TestJvm jvm,
      AgentDirectory agent,
      List<Selection> selections,
      long limitMillis,
      List<Path> absent)
      throws IOException {
    RerunPlan plan =
        new RerunPlan(
            selections,
            Math.max(limitMillis, 1),
            jvm.description().properties,
            jvm.provider(),
            jvm.undo(),
            absent.stream().map(Path::toString).toList());
    return workspace
        .cleanups()
        .add(
            () ->
                new TestProcess(
                    command.redirectErrorStream(true),
                    agent.path(),
                    plan,
                    files ->
                        warnings.accept(
                            RerunWarnings.notRestored(
                                files.stream().map(Path::toString).toList()))));
  }
}
