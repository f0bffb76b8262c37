package io.github.pafl.it.bugs.shared;

import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.maven.internal.surefire.XmlReport;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs other programs. */
public final class Commands {
  public static final String WATCH = "io.github.pafl:pafl-maven-plugin:0.1.0:watch";

  private static final Duration LIMIT = Duration.ofHours(1);

  private Commands() {}

  /** Runs the Maven that started the benchmark, and gives its exit code. */
  public static int maven(Path directory, Consumer<String> output, String... arguments)
      throws IOException {
    return maven(directory, Map.of(), output, arguments);
  }

  /** Adds the variables to that Maven's environment. */
  public static int maven(
      Path directory, Map<String, String> variables, Consumer<String> output, String... arguments)
      throws IOException {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(mavenCommand()));
    builder.command().addAll(List.of(arguments));
    builder.environment().putAll(variables);
    return run(directory, output, builder, LIMIT);
  }

  /** Makes the project a repository of Git, with all but its output committed. */
  public static void commitAll(Path project) throws IOException {
    commitAll(project, "now");
  }

  /** The same, with the author's date as Git takes it. */
  public static void commitAll(Path project, String date) throws IOException {
    Files.writeString(project.resolve(".gitignore"), "target/\nusage.txt\nbuild*\n");
    for (String command : List.of("init", "add --all", "commit --message=Start --date=" + date)) {
      run(
          project,
          line -> {},
          List.of(("git -c user.name=n -c user.email=e " + command).split(" ")));
    }
  }

  public static List<String> mavenCommand() {
    return mavenCommand(Path.of(System.getProperty("it.repository")));
  }

  public static List<String> mavenCommand(Path repository) {
    return List.of(
        Path.of(System.getProperty("it.maven.home"), "bin", "mvn").toString(),
        "-B",
        "-Dmaven.repo.local=" + repository);
  }

  public static int run(Path directory, Consumer<String> output, List<String> command)
      throws IOException {
    return run(directory, output, command, LIMIT);
  }

  /** Past the limit, kills what the program has started. */
  public static int run(
      Path directory, Consumer<String> output, List<String> command, Duration limit)
      throws IOException {
    return run(directory, output, new ProcessBuilder(command), limit);
  }

  private static int run(
      Path directory, Consumer<String> output, ProcessBuilder builder, Duration limit)
      throws IOException {
    Process process = builder.directory(directory.toFile()).redirectErrorStream(true).start();
    CompletableFuture.delayedExecutor(limit.toMillis(), TimeUnit.MILLISECONDS)
        .execute(
            () -> {
              if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
              }
            });
    try (BufferedReader lines = process.inputReader()) {
      lines.lines().forEach(output);
    }
    return process.onExit().join().exitValue();
  }

  /** The verdicts that a project's builds have left. */
  public static List<TestResult> results(Path project) throws IOException {
    List<TestResult> results = new ArrayList<>();
    try (Stream<Path> files = Files.list(project.resolve("target/surefire-reports"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".xml")).sorted().toList()) {
        results.addAll(new XmlReport("").read(file));
      }
    }
    return results;
  }
}
