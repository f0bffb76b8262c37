package io.github.pafl.it.bugs.trace;

import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import io.github.pafl.engine.internal.run.workspace.Workspace;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.it.bugs.shared.Agents;
import io.github.pafl.it.bugs.shared.Bug;
import io.github.pafl.it.bugs.shared.BugBuilds;
import io.github.pafl.it.bugs.shared.Commands;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks that the tracer leaves real libraries valid, and their tests' verdicts as they were. */
public final class TracerCheck {
  private TracerCheck() {}

  /** On the newest release of each library, with each JDK of the property {@code it.jdks}. */
  public static void run(BugBuilds builds) throws IOException {
    Map<String, Bug> libraries = new TreeMap<>();
    builds.listed().forEach(bug -> libraries.put(bug.library(), bug));
    for (Bug bug : libraries.values()) {
      Path project = builds.directoryOf(bug);
      Commands.maven(
          project,
          line -> {},
          "test-compile",
          "dependency:build-classpath",
          "-Dmdep.outputFile=target/libraries");
      for (String jdk :
          System.getProperty("it.jdks", System.getProperty("java.home")).split(",", -1)) {
        try (Workspace workspace = Agents.workspace()) {
          check(
              bug,
              project,
              Path.of(jdk, "bin", "java").toString(),
              workspace.newAgent(Agents.setupOf(project)));
        }
      }
    }
  }

  private static void check(Bug bug, Path project, String java, AgentDirectory agent)
      throws IOException {
    String classes = project.resolve("target/classes").toString();
    List<String> agentOptions = agent.options(project);
    String option = agentOptions.get(agentOptions.size() - 1);
    new TraceSettings(1 << 20, true, false, false).write(agent.path().toFile());
    String path =
        String.join(
            File.pathSeparator,
            classes,
            Files.readString(project.resolve("target/libraries")),
            System.getProperty("java.class.path"));
    System.out.println(bug.library() + " on " + java);
    Commands.run(
        project,
        System.out::println,
        List.of(java, option, "-cp", path, EveryClass.class.getName(), classes));
    String options =
        Files.readString(project.resolve("pom.xml"))
            .replaceFirst("(?s).*<argLine>(.*)</argLine>.*", "$1");
    List<String> plain = verdicts(bug, project, java, options);
    List<String> traced = verdicts(bug, project, java, options + " " + option);
    System.out.println(
        plain.size()
            + " tests; with another verdict under the tracer: "
            + plain.stream().filter(Predicate.not(Set.copyOf(traced)::contains)).toList());
    agent.runs().forEach(run -> run.problems().forEach(System.out::println));
  }

  /** The sample is the tests of the faulty class. */
  private static List<String> verdicts(Bug bug, Path project, String java, String options)
      throws IOException {
    FileTrees.delete(project.resolve("target/surefire-reports"));
    String excluded =
        Files.readAllLines(project.resolve("excluded-tests.txt")).stream()
            .map(test -> ",!" + test)
            .collect(Collectors.joining());
    Commands.maven(
        project,
        line -> {},
        "surefire:test",
        "-Djvm=" + java,
        "-DargLine=" + options,
        "-Dtest=" + bug.file().replace(".java", "*Test") + excluded);
    return Commands.results(project).stream()
        .map(test -> test.shortName() + " " + test.verdict())
        .toList();
  }
}
