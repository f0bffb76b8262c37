package io.github.pafl.it.bugs;

import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.agent.internal.journal.LabSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.maven.internal.collect.AgentDirectory;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.rerun.LabJvm;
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
    try (LabJvm jvm = new LabJvm(() -> prepare(demo, test))) {
      for (int turn = 1; turn <= 3; turn++) {
        System.out.printf(
            "Warm JVM, thousand number %d: %.0f a second%n", turn, rate(jvm, 1000, () -> {}));
      }
    }
    try (LabJvm jvm = new LabJvm(() -> prepare(demo, test))) {
      System.out.printf("A JVM for each: %.1f a second%n", rate(jvm, 5, jvm::close));
    }
  }

  /**
   * Each loads the project's classes afresh, under the guard. It forces nothing, so it runs whole.
   */
  private static double rate(LabJvm jvm, int count, Runnable afterEach) throws IOException {
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      ExperimentResult result =
          jvm.run(new Experiment(0, List.of(), null, false, Long.MAX_VALUE, 10_000));
      if (result.ending != ExperimentResult.Ending.FAILED) {
        throw new IllegalStateException(result.ending + " " + result.detail);
      }
      afterEach.run();
    }
    return count / ((System.nanoTime() - start) / 1e9);
  }

  private static ProcessBuilder prepare(Path demo, TestId test) throws IOException {
    AgentDirectory agent = new AgentDirectory(demo.resolve("target/lab"));
    String classes = demo.resolve("target/classes").toString();
    List<String> roots = List.of(demo.resolve("target/test-classes").toString(), classes);
    agent.create(new AgentSettings(roots, List.of(classes), List.of(), List.of(), ""));
    File directory = agent.path().toFile();
    List<String> key = List.of(Selection.key(test.testClass(), test.method()));
    new RerunPlan(
            List.of(new Selection(test.testClass(), key, key, true)),
            10_000,
            Map.of(),
            Map.of(),
            List.of(),
            List.of(),
            List.of())
        .write(directory);
    new TraceSettings(1 << 20, true).write(directory);
    new LabSettings(demo.resolve("target").toString(), List.of(test.name())).write(directory);
    List<String> path = new ArrayList<>(roots);
    for (String library :
        Files.readString(demo.resolve("target/libraries")).split(File.pathSeparator, -1)) {
      // Surefire brings the launcher that goes with the engine.
      path.addAll(
          List.of(library, library.replace("junit-platform-engine", "junit-platform-launcher")));
    }
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Djava.io.tmpdir=" + agent.path().resolve(LabSettings.TEMPORARY),
            agent.option(demo),
            "-cp",
            String.join(File.pathSeparator, path),
            "io.github.pafl.agent.internal.rerun.LabMain",
            directory.toString())
        .directory(demo.toFile());
  }
}
