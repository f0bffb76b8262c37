package io.github.pafl.it.bugs;

import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.agent.internal.journal.LabSettings;
import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.journal.UndoScope;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.rerun.LabJvm;
import io.github.pafl.maven.internal.rerun.TestProcess;
import io.github.pafl.maven.internal.workspace.AgentDirectory;
import io.github.pafl.maven.internal.workspace.Workspace;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How many experiments a second run on the demo's failing test, in a warm JVM and in new ones. */
public final class ExperimentBenchmark {
  private ExperimentBenchmark() {}

  public static void run(Path demo) throws IOException {
    Commands.maven(
        demo,
        line -> {},
        "test",
        "dependency:build-classpath",
        "-Dmdep.outputFile=target/libraries",
        "-Dmaven.test.failure.ignore");
    TestId test =
        Commands.results(demo).stream()
            .filter(result -> result.verdict() == Verdict.FAILED)
            .findFirst()
            .orElseThrow()
            .id();
    try (Workspace workspace = Agents.workspace();
        LabJvm jvm = jvmOf(workspace, demo, test)) {
      for (int turn = 1; turn <= 3; turn++) {
        System.out.printf(
            "Warm JVM, thousand number %d: %.0f a second%n", turn, rate(jvm, 1000, () -> {}));
      }
    }
    try (Workspace workspace = Agents.workspace();
        LabJvm jvm = jvmOf(workspace, demo, test)) {
      System.out.printf("A JVM for each: %.1f a second%n", rate(jvm, 5, jvm));
    }
  }

  /**
   * Each loads the project's classes afresh, under the guard. It forces nothing, so it runs whole.
   */
  private static double rate(LabJvm jvm, int count, Closeable afterEach) throws IOException {
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      ExperimentResult result =
          jvm.run(new Experiment(0, List.of(), null, false, Long.MAX_VALUE, 10_000));
      if (result.ending != ExperimentResult.Ending.FAILED) {
        throw new IllegalStateException(result.ending + " " + result.detail);
      }
      afterEach.close();
    }
    return count / ((System.nanoTime() - start) / 1e9);
  }

  private static LabJvm jvmOf(Workspace workspace, Path demo, TestId test) {
    return new LabJvm(
        workspace.cleanups(),
        () -> workspace.newAgent(Agents.setupOf(demo)),
        agent -> workspace.cleanups().add(() -> start(demo, test, agent)));
  }

  private static TestProcess start(Path demo, TestId test, AgentDirectory agent)
      throws IOException {
    File directory = agent.path().toFile();
    List<String> key = List.of(Selection.key(test.testClass(), test.method()));
    RerunPlan plan =
        new RerunPlan(
            List.of(new Selection(test.testClass(), key, key, true)),
            10_000,
            Map.of(),
            new ProviderSettings(ProviderSettings.Kind.PLATFORM, Map.of(), List.of(), false),
            new UndoScope(demo.toString(), "", 0, 0));
    new TraceSettings(1 << 20, true).write(directory);
    new LabSettings(demo.resolve("target").toString(), List.of(test.name())).write(directory);
    List<String> path = new ArrayList<>(AgentSettings.read(directory).roots);
    for (String library :
        Files.readString(demo.resolve("target/libraries")).split(File.pathSeparator, -1)) {
      // Surefire brings the launcher that goes with the engine.
      path.addAll(
          List.of(library, library.replace("junit-platform-engine", "junit-platform-launcher")));
    }
    ProcessBuilder command =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + agent.path().resolve(LabSettings.TEMPORARY),
                agent.options(demo).get(0),
                "-cp",
                String.join(File.pathSeparator, path),
                "io.github.pafl.agent.internal.rerun.LabMain",
                directory.toString())
            .directory(demo.toFile())
            .redirectErrorStream(true);
    return new TestProcess(command, agent.path(), plan, files -> {});
  }
}
