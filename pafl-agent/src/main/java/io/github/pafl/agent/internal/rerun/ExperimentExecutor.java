package io.github.pafl.agent.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.experiment.ExperimentHooks;
import io.github.pafl.agent.internal.experiment.Guard;
import io.github.pafl.agent.internal.experiment.RunningExperiment;
import io.github.pafl.agent.internal.instrument.ExperimentClasses;
import io.github.pafl.agent.internal.instrument.ProjectClasses;
import io.github.pafl.agent.internal.instrument.SoftAssertionTransformer;
import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.trace.Program;
import io.github.pafl.agent.internal.trace.Session;
import io.github.pafl.agent.internal.trace.Tracer;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;

/** Runs experiments one after another, each in a thread and a class loader of its own. */
final class ExperimentExecutor {
  private static final long GRACE_MILLIS = 200;

  /** So many threads that experiments left behind make a JVM unfit. */
  private static final int MAX_THREADS = 200;

  private final File directory;
  private final Guard guard;
  private final Map<String, ChosenTest> subjects = new HashMap<>();
  private final List<Framework> frameworks;
  private final Program program = new Program();
  private final ExperimentClasses classes;
  private final TraceSettings tracing;
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final TimeZone zone = TimeZone.getDefault();

  ExperimentExecutor(File directory, RerunPlan plan, Instrumentation instrumentation, Guard guard)
      throws IOException, ReflectiveOperationException {
    this.directory = directory;
    this.guard = guard;
    tracing = requireNonNull(TraceSettings.read(directory));
    classes = new ExperimentClasses(ProjectClasses.open(AgentSettings.read(directory)), program);
    instrumentation.addTransformer(new SoftAssertionTransformer());
    frameworks = Frameworks.present(plan, new File(directory, GuardSettings.TEMPORARY));
  }

  ExperimentReply run(ExperimentRequest experiment) throws InterruptedException {
    ChosenTest subject =
        subjects.computeIfAbsent(
            experiment.testName(),
            name -> new ChosenTest(experiment.test, experiment.invocation, frameworks));
    if (!subject.isLocated()) {
      ExperimentReply first =
          runOnce(
              subject,
              new ExperimentRequest(
                  experiment.test,
                  experiment.invocation,
                  Collections.emptyList(),
                  null,
                  false,
                  Long.MAX_VALUE,
                  experiment.firstRunMillis,
                  0));
      if (first.spent || !subject.isLocated()) {
        return first;
      }
    }
    return runOnce(subject, experiment);
  }

  private ExperimentReply runOnce(ChosenTest subject, ExperimentRequest experiment)
      throws InterruptedException {
    ClassLoader loader = classes.newLoader(experiment.traced);
    Tracer.start(experiment.traced ? new Session(program, tracing, directory, cause -> {}) : null);
    RunningExperiment running = new RunningExperiment(experiment, loader, Tracer::nextNode);
    ExperimentReply result = new ExperimentReply();
    Thread thread = new Thread(() -> subject.run(loader, result), "main");
    thread.setContextClassLoader(loader);
    ExperimentHooks.begin(running);
    thread.start();
    thread.join(Math.max(1, experiment.maxMillis));
    if (thread.isAlive()) {
      running.stop(Outcome.HUNG, "");
      thread.interrupt();
      thread.join(GRACE_MILLIS);
    }
    ExperimentHooks.begin(null);
    running.complete(result);
    result.spent |= thread.isAlive() || Thread.activeCount() > MAX_THREADS;
    if (!result.spent) {
      Tracer.flush();
    }
    guard.cleanUp();
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(zone);
    RerunMain.silence();
    return result;
  }
}
