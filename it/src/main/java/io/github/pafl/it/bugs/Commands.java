package io.github.pafl.it.bugs;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs other programs. */
final class Commands {
  static final String WATCH = "io.github.pafl:pafl-maven-plugin:0.1.0:watch";

  private Commands() {}

  /** Runs the Maven that started the benchmark, and gives its exit code. */
  static int maven(Path directory, Consumer<String> output, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>(mavenCommand());
    command.addAll(List.of(arguments));
    return run(directory, output, command);
  }

  static List<String> mavenCommand() {
    return List.of(
        Path.of(System.getProperty("it.maven.home"), "bin", "mvn").toString(),
        "-B",
        "-Dmaven.repo.local=" + System.getProperty("it.repository"));
  }

  static int run(Path directory, Consumer<String> output, List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true).start();
    try (BufferedReader lines = process.inputReader()) {
      lines.lines().forEach(output);
    }
    return process.onExit().join().exitValue();
  }
}
