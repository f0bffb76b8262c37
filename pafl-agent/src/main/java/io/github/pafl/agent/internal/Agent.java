package io.github.pafl.agent.internal;

import io.github.pafl.agent.internal.instrument.ClassCache;
import io.github.pafl.agent.internal.instrument.ProjectClasses;
import io.github.pafl.agent.internal.instrument.SoftAssertionTransformer;
import io.github.pafl.agent.internal.instrument.TraceTransformer;
import io.github.pafl.agent.internal.instrument.Transformer;
import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.JournalWriter;
import io.github.pafl.agent.internal.journal.LabSettings;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.rerun.LabMain;
import io.github.pafl.agent.internal.runtime.Hooks;
import io.github.pafl.agent.internal.runtime.JvmDescriber;
import io.github.pafl.agent.internal.runtime.Recorder;
import io.github.pafl.agent.internal.trace.Program;
import io.github.pafl.agent.internal.trace.Session;
import io.github.pafl.agent.internal.trace.Tracer;
import java.io.File;
import java.lang.instrument.Instrumentation;

/** Starts recording in a test JVM. */
public final class Agent {
  private Agent() {}

  /** Called by the JVM with the directory that holds the settings and takes the journal. */
  public static void premain(String directory, Instrumentation instrumentation) {
    try {
      if (LabSettings.read(new File(directory)) != null) {
        LabMain.connect(instrumentation);
        return;
      }
      Recorder recorder = new Recorder(JournalWriter.createIn(new File(directory)));
      start(new File(directory), recorder, instrumentation);
    } catch (Throwable e) {
      // Anything thrown from here aborts the JVM. The plugin reports the missing journal.
    }
  }

  private static void start(File directory, Recorder recorder, Instrumentation instrumentation) {
    try {
      AgentSettings settings = AgentSettings.read(directory);
      Hooks.connect(recorder, new JvmDescriber(instrumentation));
      Runtime.getRuntime().addShutdownHook(new Thread(Hooks::jvmEnding, "pafl-shutdown"));
      ProjectClasses project = new ProjectClasses(settings);
      TraceSettings tracing = TraceSettings.read(directory);
      if (tracing == null) {
        instrumentation.addTransformer(
            new Transformer(project, recorder, new ClassCache(settings.cache)));
      } else {
        Program program = new Program();
        Tracer.start(
            new Session(
                program,
                tracing,
                directory,
                cause ->
                    recorder.problem(Problem.NOT_TRACED, "", String.valueOf(cause.getMessage()))));
        instrumentation.addTransformer(new TraceTransformer(project, program, recorder));
        instrumentation.addTransformer(new SoftAssertionTransformer());
      }
    } catch (Throwable e) {
      recorder.problem(Problem.AGENT_FAILED, "", e.toString());
    }
  }
}
