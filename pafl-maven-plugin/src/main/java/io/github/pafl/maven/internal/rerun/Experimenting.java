package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.agent.internal.journal.LabSettings;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.maven.internal.analysis.LoadedTrace;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.Experiments;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.report.Printable;
import io.github.pafl.maven.internal.structure.ClassPath;
import io.github.pafl.maven.internal.warning.RerunWarnings;
import io.github.pafl.maven.internal.warning.Warnings;
import io.github.pafl.maven.internal.workspace.AgentDirectory;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.slf4j.Logger;

/** Experiments on one execution's traced failures, and stores what it finds. */
final class Experimenting {
  private static final int MAX_FAILURES = 10;
  private static final Duration PROGRESS = Duration.ofSeconds(5);

  private final WatchedExecution watched;
  private final TestRunner runner;
  private final Budget budget;
  private final Logger log;
  private final Permissions permissions;
  private final ClassPath classes;
  private final List<Candidate> tests;
  private long lastProgress = System.nanoTime();
  private int runs;

  /** Takes one invocation of each method, those of the leaders first. */
  Experimenting(
      WatchedExecution watched,
      TestRunner runner,
      Budget budget,
      Logger log,
      Predicate<TestResult> leaders) {
    this.watched = watched;
    this.runner = runner;
    this.budget = budget;
    this.log = log;
    permissions = new Permissions(watched);
    classes = watched.classes();
    Set<List<String>> methods = new HashSet<>();
    tests =
        permissions.candidates().stream()
            .filter(test -> test.result().failure().traced() != null)
            .sorted(Comparator.comparing(test -> !leaders.test(test.result())))
            .filter(test -> methods.add(List.of(test.testClass(), test.key())))
            .limit(MAX_FAILURES)
            .toList();
  }

  int size() {
    return tests.size();
  }

  void run() {
    List<String> cutShort = new ArrayList<>();
    Map<Integer, List<Candidate>> byFork =
        tests.stream()
            .collect(
                Collectors.groupingBy(Candidate::fork, LinkedHashMap::new, Collectors.toList()));
    try {
      int done = 0;
      for (List<Candidate> own : byFork.values()) {
        try (LabJvm jvm =
            new LabJvm(watched.cleanups(), watched::newAgent, agent -> start(own, agent))) {
          for (int i = 0; i < own.size(); i++, done++) {
            long start = System.nanoTime();
            // The first gets more: it leads, and it warms the JVM.
            Duration share =
                budget
                    .left()
                    .dividedBy(Math.min(tests.size() - done, done == 0 ? 2 : MAX_FAILURES));
            Candidate test = own.get(i);
            Experiments found =
                investigate(test, jvm, new Bench(jvm, i, test, share, () -> showProgress(test)));
            budget.spend(Duration.ofNanos(System.nanoTime() - start));
            watched.experimented(test.index(), found);
            if (found.critical().isEmpty()
                && (found.untriedSingles() > 0
                    || (budget.isSpent() && !found.obstacle().isEmpty()))) {
              cutShort.add(test.result().shortName());
            }
          }
        }
      }
    } catch (IOException | UncheckedIOException e) {
      Throwable cause = e instanceof UncheckedIOException ? requireNonNull(e.getCause()) : e;
      watched.warn(
          RerunWarnings.experimentsFailed(
              watched.execution().module().getArtifactId(), String.valueOf(cause.getMessage())));
    }
    if (!cutShort.isEmpty()) {
      watched.warn(RerunWarnings.budgetSpentInExperiments(cutShort, budget.total()));
    }
    watched.save();
  }

  private Experiments investigate(Candidate test, LabJvm jvm, Bench bench) throws IOException {
    Optional<String> obstacle = bench.calibrate();
    if (obstacle.isPresent()) {
      return Experiments.prevented(obstacle.get());
    }
    // Branches are counted in a run with fresh classes, so its trace takes the place of the first.
    ExperimentResult traced = bench.run(List.of(), null, true);
    List<Path> files = jvm.traces();
    if (files.isEmpty() || !bench.reproduces(traced)) {
      for (Path file : files) {
        Files.delete(file);
      }
      return Experiments.prevented(
          bench.usedShare() >= 1
              ? "the budget had ended"
              : "it did not fail the same way once more under the tracer");
    }
    Recording recording = watched.recording();
    LoadedTrace trace = LoadedTrace.read(files.get(0), recording);
    if (trace.isPartial()) {
      Files.delete(files.get(0));
      return Experiments.prevented("its run is longer than a trace can hold");
    }
    watched.traced(files.get(0), Map.of(test.index(), 0), List.of());
    Inquiry.Traces traces = () -> takeTrace(jvm, recording);
    boolean passesOnAnotherRow =
        permissions.candidates().stream()
            .anyMatch(
                other ->
                    other.key().equals(test.key())
                        && other.testClass().equals(test.testClass())
                        && other.result().countsAsPassing());
    return new Inquiry(bench, trace, classes, traces)
        .run(new InputSearch(bench, traced.inputs, traces, passesOnAnotherRow));
  }

  private static Optional<LoadedTrace> takeTrace(LabJvm jvm, Recording recording) {
    try {
      List<Path> files = jvm.traces();
      if (files.isEmpty()) {
        return Optional.empty();
      }
      LoadedTrace trace = LoadedTrace.read(files.get(0), recording);
      Files.delete(files.get(0));
      return Optional.of(trace).filter(whole -> !whole.isPartial());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private TestProcess start(List<Candidate> ofOneFork, AgentDirectory agent) throws IOException {
    List<Selection> selections =
        ofOneFork.stream()
            .flatMap(test -> permissions.select(List.of(test), true).stream())
            .map(ForkSelection::selection)
            .toList();
    File directory = agent.path().toFile();
    // Two traces are in Maven's memory at a time.
    new TraceSettings(Tracing.maxNodes() / 2, watched.settings().values()).write(directory);
    new LabSettings(
            watched.execution().module().getBuild().getDirectory(),
            ofOneFork.stream().map(test -> test.id().name()).toList())
        .write(directory);
    return runner.start(
        ofOneFork.get(0).fork(),
        selections,
        budget.left().toMillis(),
        agent,
        JvmCommand.LAB,
        command -> command);
  }

  private void showProgress(Candidate test) {
    runs++;
    if (System.nanoTime() - lastProgress > PROGRESS.toNanos()) {
      lastProgress = System.nanoTime();
      log.info(
          Printable.line(
              "PAFL: "
                  + Warnings.count(runs, "experiment")
                  + " so far, now on "
                  + Failure.cut(test.result().shortName(), 160)
                  + "."));
    }
  }
}
