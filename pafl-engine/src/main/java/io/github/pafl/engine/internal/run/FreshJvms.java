package io.github.pafl.engine.internal.run;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.effects.NativeRules;
import io.github.pafl.agent.internal.effects.NetworkRules;
import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Refusal;
import io.github.pafl.agent.internal.journal.Thrown;
import io.github.pafl.agent.internal.journal.TraceReader;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.TestMethod;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs one experiment's tests serially, each in a new JVM like its own fork.
 *
 * <p>After a hang, a crash or an exit, the class in progress is given up, and a new JVM takes the
 * rest. After a refusal it also takes the other tests of that class.
 */
final class FreshJvms {

  /**
   * The time that a JVM gets to write what it has and to run its hooks, when the budget has ended.
   */
  private static final Duration GRACE = Duration.ofSeconds(5);

  /** The same for one that has nothing to write, or whose user has not asked to wait. */
  private static final Duration SHORT_GRACE = Duration.ofSeconds(1);

  /** How soon it is noticed that a JVM is waiting, or that the budget has ended. */
  private static final Duration WATCH = Duration.ofMillis(20);

  /** When so many tests of one class were refused, the others are not worth a JVM each. */
  private static final int MAX_REFUSALS = 3;

  private final JvmLauncher launcher;
  private final Experiment.Fresh experiment;
  private final Budget budget;

  private final Map<TestCase, TestOutcome> outcomes;
  private final List<JvmRun.AgentProblem> problems;
  private final Map<String, Integer> refusalsByClass = new HashMap<>();

  /** Fills the outcomes and the problems as it goes, so that they survive a later error. */
  FreshJvms(
      JvmLauncher launcher,
      Experiment.Fresh experiment,
      Map<TestCase, TestOutcome> outcomes,
      List<JvmRun.AgentProblem> problems) {
    this.launcher = launcher;
    this.experiment = experiment;

    this.outcomes = outcomes;
    this.problems = problems;
    budget = experiment.budget();
  }

  /** Throws, with the cause in words, if no JVM can be started. */
  void run() throws IOException {
    Map<Integer, List<List<TestCase>>> classesByFork = new LinkedHashMap<>();
    int later = 0;
    for (TestCase test : experiment.tests()) {
      List<List<TestCase>> classes =
          classesByFork.computeIfAbsent(experiment.forkOf(test), fork -> new ArrayList<>());
      if (classes.isEmpty()
          || experiment.staging().apart()
          || !classes.get(classes.size() - 1).get(0).testClass().equals(test.testClass())) {
        classes.add(new ArrayList<>());
        later++;
      }
      classes.get(classes.size() - 1).add(test);
    }
    for (List<List<TestCase>> classes : classesByFork.values()) {
      List<List<TestCase>> left = classes;
      later -= left.size();
      while (!left.isEmpty() && !budget.isSpent()) {
        // One that hangs must leave time for the others.
        long limit = budget.left().toMillis() / (left.size() + later > 1 ? 2 : 1);
        left = runOnce(left, limit);
      }
    }
  }

  /** Gives the tests that are left for another JVM. */
  private List<List<TestCase>> runOnce(List<List<TestCase>> classes, long limitMillis)
      throws IOException {
    JvmLauncher.Started started =
        launcher.startOnce(
            experiment.forkOf(classes.get(0).get(0)),
            experiment,
            classes.stream().map(TestCase::selectionOf).toList(),
            limitMillis);
    boolean kept = false;
    try {
      kept = await(started);
    } finally {
      if (!kept) {
        launcher.end(started.process());
      }
    }
    try {
      // A test may start a JVM with the same options, whose journal then comes later.
      Optional<JvmRun> whole = started.agent().runs().stream().findFirst();
      if (kept) {
        launcher.keep(started, whole.map(JvmRun::setsStarted).orElse(0));
      }
      return take(started, whole.map(all -> all.since(started.setsBefore())).orElse(null), classes);
    } finally {
      if (!kept) {
        started.agent().close();
      }
    }
  }

  /** Gives the tests that the JVM has left for another. */
  private List<List<TestCase>> take(
      JvmLauncher.Started started, @Nullable JvmRun jvm, List<List<TestCase>> classes)
      throws IOException {
    int begun = jvm == null ? 0 : Math.min(classes.size(), jvm.setsStarted());
    // What happens in a repeat takes nothing from the runs before it.
    boolean repeated = jvm != null && jvm.setsStarted() > begun && experiment.repeats() > 0;
    Optional<Refusal> refusal = repeated ? Optional.empty() : started.process().refusal();
    if (jvm != null) {
      take(
          jvm,
          jvm.testsOfSets(0, repeated ? begun : jvm.setsStarted()),
          classes.subList(0, begun).stream().flatMap(List::stream).toList(),
          started.agent());
    }
    if (jvm != null && repeated) {
      takeRepeats(jvm, classes);
    }
    List<List<TestCase>> left = new ArrayList<>(classes.subList(begun, classes.size()));
    if (refusal.isPresent() && (jvm == null || begun == 0)) {
      left.forEach(tests -> refuse(tests, refusal.get()));
      return List.of();
    } else if (refusal.isPresent()) {
      left.add(0, leftAfter(refusal.get(), classes.get(begun - 1), requireNonNull(jvm)));
      left.removeIf(List::isEmpty);
    } else if (begun == 0 && !budget.isSpent()) {
      throw new IOException("its JVM did not start: " + firstLine(started.output()));
    }
    return left;
  }

  /**
   * Lays the refusal on the test that was running or, if none was, on all of the class that had not
   * ended. Gives the others.
   */
  private List<TestCase> leftAfter(Refusal refusal, List<TestCase> tests, JvmRun jvm) {
    Map<TestCase, TestRun> runs = RunMatcher.match(tests, jvm.tests());
    Set<TestMethod> running = new HashSet<>();
    List<TestCase> open = new ArrayList<>();
    for (TestCase test : tests) {
      TestRun run = runs.get(test);
      if (run == null || run.verdict() == Outcome.INTERRUPTED) {
        open.add(test);
        if (run != null && !run.name().name().isEmpty()) {
          running.add(test.testMethod());
        }
      }
    }
    boolean givenUp =
        running.isEmpty()
            || refusalsByClass.merge(tests.get(0).testClass(), 1, Integer::sum) >= MAX_REFUSALS;
    Predicate<TestCase> refused = test -> givenUp || running.contains(test.testMethod());
    refuse(open.stream().filter(refused).toList(), refusal);
    open.removeIf(refused);
    open.forEach(outcomes::remove);
    return open;
  }

  private void refuse(List<TestCase> tests, Refusal refusal) {
    tests.forEach(test -> outcomes.put(test, TestOutcome.of(refusal)));
  }

  private void take(JvmRun jvm, List<TestRun> all, List<TestCase> tests, AgentDirectory agent)
      throws IOException {
    problems.addAll(jvm.problems());
    IdentityHashMap<TestRun, StoredTrace> traces = tracesOf(jvm, agent);
    Map<TestCase, TestRun> runs = RunMatcher.match(tests, all);
    Set<String> cutOff =
        all.stream()
            .filter(run -> run.verdict() == Outcome.INTERRUPTED)
            .map(run -> run.name().className())
            .collect(Collectors.toSet());
    Refusal turnedOff = NativeRules.turnedOffIn(agent.guardDirectory().toFile());
    ExperimentReply details = new ExperimentReply();
    details.server = NetworkRules.serverUsedIn(agent.guardDirectory().toFile());
    for (TestCase test : tests) {
      TestRun run = runs.get(test);
      if (run == null) {
        outcomes.put(
            test,
            TestOutcome.of(
                cutOff.contains(test.testClass()) ? Outcome.INTERRUPTED : Outcome.SKIPPED));
      } else if (turnedOff != null && missesLibrary(test, run)) {
        refuse(List.of(test), turnedOff);
      } else {
        boolean covered =
            experiment.observed() == Experiment.Observed.COVERAGE
                && run.probes() != null
                && !run.mixed();
        outcomes.put(
            test,
            new TestOutcome(
                run.verdict(),
                thrownBy(run, test),
                traces.get(run),
                covered ? new TestOutcome.Covered(jvm, run) : null,
                details));
      }
    }
  }

  /** After all its classes, a JVM runs those with failing tests again, round by round. */
  private void takeRepeats(JvmRun jvm, List<List<TestCase>> classes) throws IOException {
    List<List<TestCase>> failing =
        classes.stream().filter(tests -> tests.stream().anyMatch(TestCase::failed)).toList();
    Map<TestCase, List<TestOutcome>> repeats = new HashMap<>();
    for (int set = classes.size(); set < jvm.setsStarted() && !failing.isEmpty(); set++) {
      List<TestCase> tests = failing.get((set - classes.size()) % failing.size());
      for (Map.Entry<TestCase, TestRun> run :
          RunMatcher.match(tests, jvm.testsOfSets(set, set + 1)).entrySet()) {
        repeats
            .computeIfAbsent(run.getKey(), test -> new ArrayList<>())
            .add(TestOutcome.of(run.getValue().verdict(), thrownBy(run.getValue(), run.getKey())));
      }
    }
    repeats.forEach(
        (test, later) -> outcomes.computeIfPresent(test, (key, first) -> first.repeatedAs(later)));
  }

  /** What the test threw, with the paths that it would have had in the project itself. */
  private Thrown thrownBy(TestRun run, TestCase test) throws IOException {
    TestJvm original = launcher.like(experiment.forkOf(test));
    run.thrown().secrets.forEach(original.secrets()::add);
    return experiment.variant() instanceof Variant.InCopy built
        ? built.copy().back(run.thrown(), original.description())
        : run.thrown();
  }

  /** The guard has turned a native library off, and the test may be one that insists on it. */
  private static boolean missesLibrary(TestCase test, TestRun run) {
    return run.thrown().trace.contains(UnsatisfiedLinkError.class.getName())
        && !test.isReproducedBy(run.verdict(), run.thrown());
  }

  /** The traces hold the JVM's failures in the order of its journal. */
  private IdentityHashMap<TestRun, StoredTrace> tracesOf(JvmRun jvm, AgentDirectory agent)
      throws IOException {
    IdentityHashMap<TestRun, StoredTrace> traces = new IdentityHashMap<>();
    Iterator<TestRun> failed =
        jvm.tests().stream()
            .filter(
                run ->
                    experiment.observed() == Experiment.Observed.EVERY_TRACE
                        || (run.verdict().asReported() == Outcome.FAILED && !run.trace().isEmpty()))
            .iterator();
    for (Path file : agent.traces()) {
      StoredTrace whole = launcher.take(file);
      try (TraceReader reader = new TraceReader(whole.file().toFile())) {
        for (int index = 0; index < reader.failures().size() && failed.hasNext(); index++) {
          traces.put(failed.next(), new StoredTrace(whole.file(), whole.checksum(), index));
        }
      }
    }
    return traces;
  }

  /** Tells whether the JVM lives on, for another run. */
  private boolean await(JvmLauncher.Started started) throws IOException {
    TestProcess process = started.process();
    try {
      while (!process.waitFor(WATCH.toMillis())) {
        if (started.isWaiting()) {
          return true;
        } else if (budget.isSpent()) {
          process.stop(
              experiment.observed() == Experiment.Observed.NOTHING || budget.isDefault()
                  ? SHORT_GRACE
                  : GRACE);
          break;
        }
      }
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("the build was interrupted", e);
    }
  }

  private static String firstLine(Path output) throws IOException {
    try (InputStream in = Files.newInputStream(output)) {
      return new String(in.readNBytes(300), Charset.defaultCharset())
          .strip()
          .lines()
          .findFirst()
          .orElse("");
    }
  }
}
