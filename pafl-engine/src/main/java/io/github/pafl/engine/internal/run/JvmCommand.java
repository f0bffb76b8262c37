package io.github.pafl.engine.internal.run;

import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Starts a JVM like a test execution's own, with our agent and main class. */
final class JvmCommand {
  static final String RERUN = "io.github.pafl.agent.internal.rerun.RerunMain";
  static final String WARM = "io.github.pafl.agent.internal.rerun.WarmJvmMain";

  /** Our agent of the first run, JaCoCo's, which would add to the user's data, and a debugger's. */
  private static final Pattern UNWANTED =
      Pattern.compile(
          "-javaagent:[^=]*(pafl-agent|jacoco[^/\\\\=]*)\\.jar(=.*)?|-javaagent:.*[=,]destfile=.*"
              + "|-agentlib:jdwp.*|-Xrunjdwp.*|-Xdebug|-Djdk\\.module\\..*");

  /**
   * The JVM's own logs, dumps and recordings, which no test depends on and which the JDK does not
   * see written.
   */
  private static final Pattern DIAGNOSTIC =
      Pattern.compile(
          "-Xlog.*|-verbose.*|-XX:[+-]?(StartFlightRecording|FlightRecorder|HeapDump|ErrorFile|OnError|OnOutOfMemoryError|Log(File|Compilation|VMOutput)|PerfDataSave"
              + "|ArchiveClassesAtExit|AutoCreateSharedArchive|DumpLoadedClassList|AOT(CacheOutput|Mode|Configuration)|(Use|NumberOf)?GCLogFile|PrintGC).*");

  /**
   * A re-run mostly ends before the optimizing compiler pays off, so that takes only the hottest
   * code.
   */
  private static final List<String> SHORT_LIVED =
      List.of(
          "-XX:Tier4InvocationThreshold=200000",
          "-XX:Tier4MinInvocationThreshold=50000",
          "-XX:Tier4CompileThreshold=300000",
          "-XX:Tier4BackEdgeThreshold=400000");

  /** In a JVM that keeps loading classes afresh, that compiler's work would be thrown away. */
  private static final String QUICK_COMPILER_ONLY = "-XX:TieredStopAtLevel=1";

  private static final Pattern PLAIN =
      Pattern.compile(
          "-(Xm[sx]|Xss|XX:[+-](?!AlwaysPreTouch)|ea|da|-add-opens|-add-exports).*"
              + "|-D(?!com\\.sun\\.management|java\\.(security|system|util\\.logging)).*");

  private JvmCommand() {}

  /**
   * The guard's option comes before the user's own, so that it holds for their agents too.
   *
   * @param reloaded entries of the class path that the JVM is to load anew for each run
   */
  static ProcessBuilder of(
      TestJvm like, AgentDirectory agent, String guard, String mainClass, List<String> reloaded)
      throws IOException {
    JvmDescription jvm = like.description();

    Path directory = Path.of(jvm.directory);
    List<String> command = new ArrayList<>(List.of(like.java(), guard));
    command.add("-XX:+IgnoreUnrecognizedVMOptions");
    // An exception must look the same in every run, however hot its code has become.
    command.add("-XX:-OmitStackTraceInFastThrow");
    command.addAll(
        mainClass.equals(RERUN) && reloaded.isEmpty() ? SHORT_LIVED : List.of(QUICK_COMPILER_ONLY));
    // The user's choice of a collector, or any tuning of one, stands.
    if (jvm.arguments.stream().noneMatch(argument -> argument.matches("-XX:.*(GC|G1|Flags).*"))) {
      command.add("-XX:+UseSerialGC");
    }
    command.addAll(
        shortened(jvm.arguments.stream().filter(JvmCommand::isKept).toList(), agent.path()));
    command.add(like.assertions() ? "-ea" : "-da");
    command.add("-Djacoco-agent.output=none"); // For classes that JaCoCo instrumented offline.
    command.add("-XX:ErrorFile=" + agent.path().resolve("crash.log"));
    if (mainClass.equals(WARM)) {
      command.add("-Djava.io.tmpdir=" + agent.path().resolve(GuardSettings.TEMPORARY));
    } else {
      command.addAll(agent.options(directory));
    }
    List<String> classPath =
        jvm.classPath.stream().filter(entry -> !reloaded.contains(entry)).toList();
    command.addAll(List.of("-cp", classPathJar(classPath, agent.path()).toString()));
    command.addAll(List.of(mainClass, agent.path().toString()));

    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(jvm.environment.keySet());
    // Those that are the same stay as they are, with any bytes that are no text.
    jvm.environment.forEach(
        (name, value) -> {
          if (!value.equals(environment.get(name))) {
            environment.put(name, value);
          }
        });
    // What these gave the first JVM is among its arguments already.
    JvmDescription.OPTION_VARIABLES.forEach(environment::remove);
    return builder;
  }

  /**
   * A module path can pass the 32,767 characters of a command line on Windows. So the options of
   * modules, which only a JVM that reads argument files has, go into one.
   */
  static List<String> shortened(List<String> options, Path directory) throws IOException {
    Map<Boolean, List<String>> ofModules =
        options.stream().collect(Collectors.partitioningBy(option -> option.startsWith("--")));
    List<String> line = new ArrayList<>(ofModules.getOrDefault(false, List.of()));
    List<String> quoted =
        ofModules.getOrDefault(true, List.of()).stream()
            .map(option -> '"' + option.replaceAll("[\\\\\"]", "\\\\$0") + '"')
            .toList();
    if (!quoted.isEmpty()) {
      line.add(
          "@"
              + Files.write(
                  directory.resolve("modules.args"),
                  quoted,
                  Charset.forName(System.getProperty("native.encoding"))));
    }
    return line;
  }

  /**
   * Whether its options are all known to open no file and no port, as another agent or a module
   * path may.
   */
  static boolean startsWithoutTheProject(JvmDescription jvm) {
    return jvm.arguments.stream().filter(JvmCommand::isKept).allMatch(PLAIN.asMatchPredicate());
  }

  static boolean isKept(String argument) {
    return !UNWANTED.matcher(argument).matches() && !DIAGNOSTIC.matcher(argument).matches();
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
