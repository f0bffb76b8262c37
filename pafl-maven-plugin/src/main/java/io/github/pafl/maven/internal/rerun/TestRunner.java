package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.surefire.SurefireParameters;
import io.github.pafl.maven.internal.surefire.TestExecution;
import io.github.pafl.maven.internal.warning.RerunWarnings;
import io.github.pafl.maven.internal.workspace.AgentDirectory;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.slf4j.Logger;

/**
 * Runs tests of one execution again, serially and recorded, each in a JVM like its own fork.
 *
 * <p>A hang, a crash and an exit are results: the selection in progress is given up, and a new JVM
 * takes the rest.
 */
final class TestRunner {
  private static final Duration PROGRESS = Duration.ofSeconds(5);

  /**
   * The time that a JVM gets to write what it has and to run its hooks, when the budget has ended.
   */
  private static final Duration GRACE = Duration.ofSeconds(5);

  /** A step that works with files. */
  interface Action<T> {
    void accept(T value) throws IOException;
  }

  /** Takes what a JVM recorded, while its directory is still there. */
  interface Results {
    void take(JvmRun run, AgentDirectory agent) throws IOException;
  }

  private final WatchedExecution watched;
  private final InProcessJvm inProcess;
  private final Budget budget;
  private final Logger log;

  TestRunner(WatchedExecution watched, InProcessJvm inProcess, Budget budget, Logger log) {
    this.watched = watched;
    this.inProcess = inProcess;
    this.budget = budget;
    this.log = log;
  }

  /**
   * Hands what each JVM recorded to the consumer, until the selections or the budget end.
   *
   * @param preparation adds to the agent's directory, before each JVM starts
   * @throws IOException with the cause in words, if no JVM can be started
   */
  void run(List<ForkSelection> selections, Action<File> preparation, Results results)
      throws IOException {
    Map<Integer, List<Selection>> byFork =
        selections.stream()
            .collect(
                Collectors.groupingBy(
                    ForkSelection::fork,
                    LinkedHashMap::new,
                    Collectors.mapping(ForkSelection::selection, Collectors.toList())));
    int later = selections.size();
    for (Map.Entry<Integer, List<Selection>> fork : byFork.entrySet()) {
      List<Selection> left = fork.getValue();
      later -= left.size();
      while (!left.isEmpty() && !budget.isSpent()) {
        // One that hangs must leave time for the others.
        long limit = budget.left().toMillis() / (left.size() + later > 1 ? 2 : 1);
        left =
            left.subList(
                Math.min(left.size(), runOnce(fork.getKey(), left, limit, preparation, results)),
                left.size());
      }
    }
  }

  /** Starts a JVM like the fork, for the selections. */
  TestProcess start(
      int fork,
      List<Selection> selections,
      long limitMillis,
      AgentDirectory agent,
      String mainClass,
      UnaryOperator<ProcessBuilder> redirection)
      throws IOException {
    TestExecution execution = watched.execution();
    Optional<String> obstacle = SurefireParameters.obstacle(execution);
    if (obstacle.isPresent()) {
      throw new NotMirroredException(obstacle.get());
    }
    JvmDescription jvm =
        execution.forks()
            ? watched
                .jvm(fork)
                .orElseThrow(
                    () -> new NotMirroredException("their JVM could not tell how it was started"))
            : inProcess.describe(execution);
    RerunPlan plan =
        new RerunPlan(
            selections,
            Math.max(limitMillis, 1),
            jvm.properties,
            Providers.settingsOf(execution, jvm),
            watched.undoScope());
    ProcessBuilder command =
        redirection.apply(
            JvmCommand.of(jvm, execution, agent, mainClass).redirectErrorStream(true));
    return watched
        .cleanups()
        .add(
            () ->
                new TestProcess(
                    command,
                    agent.path(),
                    plan,
                    files ->
                        watched.warn(
                            RerunWarnings.notRestored(
                                files.stream().map(Path::toString).toList()))));
  }

  /** Gives the number of selections that the JVM got to. */
  private int runOnce(
      int fork,
      List<Selection> selections,
      long limitMillis,
      Action<File> preparation,
      Results results)
      throws IOException {
    try (AgentDirectory agent = watched.newAgent()) {
      preparation.accept(agent.path().toFile());
      Path output = agent.path().resolve("output.log");
      long start = System.nanoTime();
      TestProcess process =
          start(
              fork,
              selections,
              limitMillis,
              agent,
              JvmCommand.RERUN,
              command -> command.redirectOutput(output.toFile()));
      try {
        await(process, start);
      } finally {
        watched.cleanups().close(process);
        budget.spend(Duration.ofNanos(System.nanoTime() - start));
      }
      // A test may start a JVM with the same options, whose journal then comes later.
      Optional<JvmRun> run = agent.runs().stream().findFirst();
      for (JvmRun.AgentProblem problem : run.map(JvmRun::problems).orElse(List.of())) {
        if (problem.kind() == Problem.NOT_UNDOABLE) {
          throw new IOException(
              "a test was stopped before it changed a file that could not be saved first: "
                  + problem.detail());
        }
      }
      if (run.isPresent() && run.get().setsStarted() > 0) {
        results.take(run.get(), agent);
        return run.get().setsStarted();
      } else if (!budget.isSpent()) {
        throw new IOException("its JVM did not start: " + firstLine(output));
      }
      return 0;
    }
  }

  private void await(TestProcess process, long start) {
    try {
      Duration left = budget.left().plusMillis(1);
      while (!process.waitFor(Math.min(left.toMillis(), PROGRESS.toMillis()))) {
        left = budget.left().minusNanos(System.nanoTime() - start);
        if (left.toMillis() <= 0) {
          process.stop(GRACE);
          break;
        }
        log.info("PAFL: still running tests again, for up to {} s more.", left.toSeconds() + 1);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      budget.spend(budget.total());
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
