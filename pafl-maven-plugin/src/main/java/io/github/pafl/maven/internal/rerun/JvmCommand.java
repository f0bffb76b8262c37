package io.github.pafl.maven.internal.rerun;

import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.LabSettings;
import io.github.pafl.maven.internal.collect.AgentDirectory;
import io.github.pafl.maven.internal.surefire.ReportFiles;
import io.github.pafl.maven.internal.surefire.TestExecution;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;

/** Starts a JVM like a test execution's own, with our agent and main class. */
final class JvmCommand {
  static final String RERUN = "io.github.pafl.agent.internal.rerun.RerunMain";
  static final String LAB = "io.github.pafl.agent.internal.rerun.LabMain";

  /** Our agent of the first run, JaCoCo's, which would add to the user's data, and a debugger's. */
  private static final Pattern UNWANTED =
      Pattern.compile(
          "-javaagent:[^=]*(pafl-agent|jacoco[^/\\\\=]*)\\.jar(=.*)?|-javaagent:.*[=,]destfile=.*"
              + "|-agentlib:jdwp.*|-Xrunjdwp.*|-Xdebug|-Djdk\\.module\\..*");

  /**
   * A re-run mostly ends before the optimizing compiler pays off, so that takes only the hottest
   * code.
   */
  private static final List<String> SHORT_LIVED =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:Tier4InvocationThreshold=200000",
          "-XX:Tier4MinInvocationThreshold=50000",
          "-XX:Tier4CompileThreshold=300000",
          "-XX:Tier4BackEdgeThreshold=400000");

  private JvmCommand() {}

  static ProcessBuilder of(
      JvmDescription jvm, TestExecution execution, AgentDirectory agent, String mainClass)
      throws IOException {
    Path directory = Path.of(jvm.directory.replace(ReportFiles.FORK_NUMBER, "1"));
    List<String> command = new ArrayList<>();
    command.add(Path.of(jvm.javaHome, "bin", "java").toString());
    if (mainClass.equals(RERUN)) {
      command.addAll(SHORT_LIVED);
      // The user's choice of a collector, or any tuning of one, stands.
      if (jvm.arguments.stream().noneMatch(argument -> argument.matches("-XX:.*(GC|G1|Flags).*"))) {
        command.add("-XX:+UseSerialGC");
      }
    }
    if (!execution.text("enableAssertions").equals("false")) {
      command.add("-ea");
    }
    jvm.arguments.stream()
        .filter(argument -> !UNWANTED.matcher(argument).matches())
        .forEach(command::add);
    command.add("-Djacoco-agent.output=none"); // For classes that JaCoCo instrumented offline.
    command.add("-XX:ErrorFile=" + agent.path().resolve("crash.log"));
    if (mainClass.equals(LAB)) {
      command.add("-Djava.io.tmpdir=" + agent.path().resolve(LabSettings.TEMPORARY));
    }
    command.add(agent.option(directory));
    command.addAll(List.of("-cp", classPathJar(jvm.classPath, agent.path()).toString()));
    command.addAll(List.of(mainClass, agent.path().toString()));

    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    Map<String, String> environment = builder.environment();
    if (execution.forks()) {
      execution.list("excludedEnvironmentVariables").forEach(environment::remove);
      execution
          .map("environmentVariables")
          .forEach(
              (name, value) -> environment.put(name, value.replace(ReportFiles.FORK_NUMBER, "1")));
    }
    // What these gave the first JVM is among its arguments already.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS").forEach(environment::remove);
    return builder;
  }

  /** A class path in a manifest fits on any command line, and Java 8 reads no argument files. */
  private static Path classPathJar(List<String> classPath, Path directory) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            classPath.stream()
                .filter(entry -> !entry.isEmpty())
                .map(entry -> new File(entry).toURI().toASCIIString())
                .collect(joining(" ")));
    Path jar = directory.resolve("classpath.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
