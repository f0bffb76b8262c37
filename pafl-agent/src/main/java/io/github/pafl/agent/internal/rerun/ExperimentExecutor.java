package io.github.pafl.agent.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.experiment.ExperimentHooks;
import io.github.pafl.agent.internal.experiment.RunningExperiment;
import io.github.pafl.agent.internal.instrument.ExperimentClasses;
import io.github.pafl.agent.internal.instrument.ProjectClasses;
import io.github.pafl.agent.internal.instrument.SoftAssertionTransformer;
import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.trace.Program;
import io.github.pafl.agent.internal.trace.Session;
import io.github.pafl.agent.internal.trace.Tracer;
import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs experiments one after another, each in a thread of its own, and most with the project's
 * classes loaded afresh.
 */
final class ExperimentExecutor {
  private static final long GRACE_MILLIS = 200;

  /** So many threads that experiments left behind make a JVM unfit. */
  private static final int MAX_THREADS = 200;

  /**
   * A mutant may spoil static state for those after it, so the classes are renewed after so many.
   */
  private static final int MAX_KEPT_RUNS = 60;

  private final File directory;

  private final Map<String, ChosenTest> subjects = new HashMap<>();
  private final List<Framework> frameworks;
  private final Program program = new Program();
  private final ExperimentClasses classes;
  private final TraceSettings tracing;
  private final JvmDefaults defaults = new JvmDefaults();

  private @Nullable ClassLoader kept;
  private @Nullable ReplacedCode keptCode;
  private @Nullable ChosenTest keptTest;
  private int keptRuns;

  ExperimentExecutor(File directory, RerunPlan plan)
      throws IOException, ReflectiveOperationException {
    this.directory = directory;

    tracing = requireNonNull(TraceSettings.read(directory));
    classes = new ExperimentClasses(ProjectClasses.open(AgentSettings.read(directory)), program);
    OwnJvm.instrumentation().addTransformer(new SoftAssertionTransformer());
    frameworks = Frameworks.present(plan, new File(directory, GuardSettings.TEMPORARY));
  }

  ExperimentReply run(ExperimentRequest experiment) throws InterruptedException {
    String invocation = experiment.invocation;
    if (invocation == null) {
      return runOnce(new TestBatch(experiment.test, frameworks)::run, experiment);
    }
    ChosenTest subject =
        subjects.computeIfAbsent(
            experiment.testName(), name -> new ChosenTest(experiment.test, invocation, frameworks));
    if (!subject.isLocated()) {
      ExperimentReply first =
          runOnce(
              subject::run,
              new ExperimentRequest(
                  experiment.test,
                  invocation,
                  Collections.emptyList(),
                  null,
                  null,
                  false,
                  Long.MAX_VALUE,
                  experiment.firstRunMillis,
                  0));
      if (first.spent || !subject.isLocated()) {
        return first;
      }
    }
    ReplacedCode code = experiment.code;
    if (code != null && code.mutant != ReplacedCode.NO_MUTANT && experiment.test.failed) {
      ExperimentReply screened = screen(subject, experiment, code);
      if (screened != null) {
        return screened;
      }
    }
    return runOnce(subject::run, experiment);
  }

  /**
   * Runs a mutant on the classes that earlier ones have used, which is several times as quick. Null
   * if it needs classes of its own: because it passed, or acts only while a class is initialized.
   */
  private @Nullable ExperimentReply screen(
      ChosenTest subject, ExperimentRequest experiment, ReplacedCode code)
      throws InterruptedException {
    if (!code.sharesClassesWith(keptCode)
        || !subject.equals(keptTest)
        || ++keptRuns > MAX_KEPT_RUNS) {
      ClassLoader loader = classes.newLoader(false, code);
      ExperimentRequest unchanged = experiment.with(code.with(ReplacedCode.NO_MUTANT));
      ExperimentReply first = runOnce(subject::run, unchanged, loader);
      ExperimentReply second = first.spent ? first : runOnce(subject::run, unchanged, loader);
      if (second.spent) {
        return second;
      }
      // A test that leaves static state behind ends otherwise the second time.
      kept =
          second.outcome == first.outcome && second.messages.equals(first.messages) ? loader : null;
      keptCode = code;
      keptTest = subject;
      keptRuns = 0;
    }
    ExperimentReply reply = kept == null ? null : runOnce(subject::run, experiment, kept);
    if (reply != null && reply.detail.contains("<clinit>")) {
      keptCode = null; // A class whose initializer has failed is of no more use.
    }
    return reply != null
            && (reply.spent || (reply.reachedMutant && reply.outcome != Outcome.PASSED))
        ? reply
        : null;
  }

  private ExperimentReply runOnce(
      BiConsumer<ClassLoader, ExperimentReply> tests, ExperimentRequest experiment)
      throws InterruptedException {
    return runOnce(tests, experiment, classes.newLoader(experiment.traced, experiment.code));
  }

  private ExperimentReply runOnce(
      BiConsumer<ClassLoader, ExperimentReply> tests,
      ExperimentRequest experiment,
      ClassLoader loader)
      throws InterruptedException {
    Tracer.start(
        experiment.traced
            ? new Session(program, tracing, directory, OwnJvm.secrets(), cause -> {}, () -> {})
            : null);
    RunningExperiment running =
        new RunningExperiment(experiment, loader, Tracer::nextNode, Tracer::isSecret);
    ExperimentReply result = new ExperimentReply();
    Thread thread = new Thread(() -> tests.accept(loader, result), "main");
    thread.setContextClassLoader(loader);
    ExperimentHooks.begin(running);
    thread.start();
    thread.join(Math.max(1, experiment.maxMillis));
    if (thread.isAlive()) {
      running.stop(Outcome.HUNG);
      thread.interrupt();
      thread.join(GRACE_MILLIS);
    }
    ExperimentHooks.begin(null);
    running.complete(result);
    result.spent |= thread.isAlive() || Thread.activeCount() > MAX_THREADS;
    if (!result.spent) {
      Tracer.flush();
    }
    result.refusal = OwnJvm.guard().endExperiment().orElse(null);
    if (result.refusal != null) {
      result.outcome = Outcome.BLOCKED;
    }
    defaults.restore();
    RerunMain.silence();
    return result;
  }
}
