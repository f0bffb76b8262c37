package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.collect.AgentDirectory;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;

/**
 * Runs selections of one execution's tests again, serially and recorded.
 *
 * <p>A hang, a crash and an exit are results: the selection in progress is given up, and a new JVM
 * takes the rest.
 */
final class TestRunner {
  private static final Duration PROGRESS = Duration.ofSeconds(5);

  /** The time that a JVM gets to write what it has, when the budget has ended. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  /** A step that works with files. */
  interface Action<T> {
    void accept(T value) throws IOException;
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
  void run(List<Selection> selections, Action<File> preparation, Action<JvmRun> results)
      throws IOException {

    List<Selection> left = selections;
    while (!left.isEmpty() && !budget.isSpent()) {
      AgentDirectory agent = watched.agent();
      try {
        ProcessBuilder command = prepare(left, JvmCommand.RERUN);
        preparation.accept(agent.path().toFile());
        Path output = agent.path().resolve("output.log");
        await(command.redirectErrorStream(true).redirectOutput(output.toFile()));
        // A test may start a JVM with the same options, whose journal then comes later.
        Optional<JvmRun> run = agent.runs().stream().findFirst().filter(r -> r.setsStarted() > 0);
        if (run.isEmpty() && !budget.isSpent()) {
          throw new IOException("its JVM did not start: " + firstLine(output));
        }
        if (run.isPresent()) {
          results.accept(run.get());
        }
        left =
            left.subList(
                Math.min(left.size(), run.map(JvmRun::setsStarted).orElse(0)), left.size());
      } finally {
        agent.delete();
      }
    }
  }

  /** Makes the agent's directory afresh, and gives the command of a JVM for the selections. */
  ProcessBuilder prepare(List<Selection> selections, String mainClass) throws IOException {
    JvmDescription jvm =
        watched.execution().forks()
            ? watched
                .jvm()
                .orElseThrow(() -> new IOException("its JVM left no description of itself"))
            : inProcess.describe(watched.execution());
    AgentDirectory agent = watched.freshAgent();
    plan(selections, jvm).write(agent.path().toFile());
    return JvmCommand.of(jvm, watched.execution(), agent, mainClass);
  }

  private RerunPlan plan(List<Selection> selections, JvmDescription jvm) throws IOException {
    TestExecution execution = watched.execution();
    Properties parameters = new Properties();
    parameters.load(
        new StringReader(execution.map("properties").getOrDefault("configurationParameters", "")));
    Map<String, String> platform = new TreeMap<>();
    parameters.forEach((name, value) -> platform.put(name.toString(), value.toString()));
    Path module = execution.module().getBasedir().toPath();
    // Surefire ignores the suite files when tests are named.
    List<String> suites =
        execution.text("test").isEmpty()
            ? execution.list("suiteXmlFiles").stream()
                .map(f -> module.resolve(f).toString())
                .toList()
            : List.of();
    // One that hangs must leave time for the others.
    long limit = budget.left().toMillis() / (selections.size() > 1 ? 2 : 1);
    return new RerunPlan(
        selections,
        Math.max(limit, 1),
        jvm.properties,
        platform,
        suites,
        execution.list("groups"),
        execution.list("excludedGroups"));
  }

  private void await(ProcessBuilder command) throws IOException {
    long start = System.nanoTime();
    Process process = command.start();
    try {
      Duration left = budget.left().plusMillis(1);
      while (!process.waitFor(
          Math.min(left.toMillis(), PROGRESS.toMillis()), TimeUnit.MILLISECONDS)) {
        left = budget.left().minusNanos(System.nanoTime() - start);
        if (left.toMillis() <= 0) {
          process.getOutputStream().close(); // On which it writes its trace and halts.
          process.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS);
          break;
        }
        log.info("PAFL: still running tests again, for up to {} s more.", left.toSeconds() + 1);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      budget.spend(budget.total());
    } finally {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      children.forEach(ProcessHandle::destroyForcibly);
      budget.spend(Duration.ofNanos(System.nanoTime() - start));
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
