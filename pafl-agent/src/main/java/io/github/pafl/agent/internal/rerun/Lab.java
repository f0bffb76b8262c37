package io.github.pafl.agent.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.instrument.ProjectClasses;
import io.github.pafl.agent.internal.instrument.SoftAssertionTransformer;
import io.github.pafl.agent.internal.instrument.TrialClasses;
import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.agent.internal.journal.LabSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.trace.Program;
import io.github.pafl.agent.internal.trace.Session;
import io.github.pafl.agent.internal.trace.Tracer;
import io.github.pafl.agent.internal.trial.Guard;
import io.github.pafl.agent.internal.trial.Trial;
import io.github.pafl.agent.internal.trial.Trials;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** Runs experiments one after another, each in a thread and a class loader of its own. */
final class Lab {
  private static final long GRACE_MILLIS = 200;

  /** So many threads that experiments left behind make a JVM unfit. */
  private static final int MAX_THREADS = 200;

  private final File directory;
  private final Guard guard;
  private final List<FailingTest> subjects = new ArrayList<>();
  private final Program program = new Program();
  private final TrialClasses classes;
  private final TraceSettings tracing;
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final TimeZone zone = TimeZone.getDefault();

  Lab(
      File directory,
      RerunPlan plan,
      LabSettings settings,
      Instrumentation instrumentation,
      Guard guard)
      throws IOException, ReflectiveOperationException {
    this.directory = directory;
    this.guard = guard;
    tracing = requireNonNull(TraceSettings.read(directory));
    classes = new TrialClasses(ProjectClasses.open(AgentSettings.read(directory)), program);
    instrumentation.addTransformer(new SoftAssertionTransformer());
    List<Framework> frameworks =
        Frameworks.present(plan, new File(directory, LabSettings.TEMPORARY));
    for (int i = 0; i < plan.selections.size(); i++) {
      subjects.add(
          new FailingTest(plan.selections.get(i), settings.invocations.get(i), frameworks));
    }
  }

  ExperimentResult run(Experiment experiment) throws InterruptedException {
    FailingTest subject = subjects.get(experiment.test);
    if (!subject.isLocated()) {
      ExperimentResult first =
          runOnce(
              subject,
              new Experiment(
                  experiment.test,
                  Collections.emptyList(),
                  null,
                  false,
                  Long.MAX_VALUE,
                  experiment.maxMillis));
      if (first.spent || !subject.isLocated()) {
        return first;
      }
    }
    return runOnce(subject, experiment);
  }

  private ExperimentResult runOnce(FailingTest subject, Experiment experiment)
      throws InterruptedException {
    ClassLoader loader = classes.newLoader(experiment.traced);
    Tracer.start(experiment.traced ? new Session(program, tracing, directory, cause -> {}) : null);
    Trial trial = new Trial(experiment, loader, Tracer::nextNode);
    ExperimentResult result = new ExperimentResult();
    Thread thread = new Thread(() -> subject.run(loader, result), "main");
    thread.setContextClassLoader(loader);
    Trials.begin(trial);
    thread.start();
    thread.join(Math.max(1, experiment.maxMillis));
    if (thread.isAlive()) {
      trial.stop(ExperimentResult.Ending.HUNG, "");
      thread.interrupt();
      thread.join(GRACE_MILLIS);
    }
    Trials.begin(null);
    trial.complete(result);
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
