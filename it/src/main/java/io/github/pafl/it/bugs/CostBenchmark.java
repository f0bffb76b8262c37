package io.github.pafl.it.bugs;

import io.github.pafl.agent.internal.journal.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Runs one build in turns, plain, with JaCoCo and with PAFL, and compares what each uses. */
public final class CostBenchmark {
  private static final int TURNS = Integer.getInteger("it.turns", 5);
  private static final String JACOCO = "org.jacoco:jacoco-maven-plugin:0.8.15:";
  private static final List<String> PLAIN = List.of("test");
  private static final List<String> DEFAULT = List.of(Commands.WATCH, "test");

  private CostBenchmark() {}

  /** On a bug of the manifest with all its library's tests, and on the same without the bug. */
  public static void runOnBug(BugBuilds builds, String id) throws IOException {
    Bug bug = builds.named(id);
    Path green =
        widened(builds.checkOut(bug, builds.work().resolve("cost/green").resolve(id), true));
    Path red = widened(builds.checkOut(bug, builds.work().resolve("cost/red").resolve(id), false));
    Path excluded = green.resolve("excluded-tests.txt");
    if (!Files.exists(green.resolve("target"))) {
      Commands.maven(green, line -> {}, "test");
      List<String> failing =
          Commands.results(green).stream()
              .filter(test -> test.verdict() == Outcome.FAILED)
              .map(test -> test.id().className().replaceFirst("\\$.*", "").replace('.', '/'))
              .distinct()
              .toList();
      Files.write(excluded, failing, StandardOpenOption.APPEND);
      Files.copy(
          excluded, red.resolve(excluded.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }
    compare(id, green, red);
    System.out.println(
        "Its recording has "
            + Files.size(red.resolve("target/pafl/surefire-default-test.pafl"))
            + " bytes.");
  }

  public static void runOnGenerated(Path work, String name, int modules, int turns)
      throws IOException {
    GeneratedProject.Size size = new GeneratedProject.Size(modules, 1, 1, turns);
    compare(
        name,
        GeneratedProject.write(work.resolve("cost/green").resolve(name), size, false),
        GeneratedProject.write(work.resolve("cost/red").resolve(name), size, true));
  }

  private static Path widened(Path project) throws IOException {
    Path pom = project.resolve("pom.xml");
    Files.writeString(
        pom,
        Files.readString(pom)
            .replaceFirst(
                "(?s)<includes>.*</includes>",
                "<includes><include>**/*Test.java</include></includes>"));
    return project;
  }

  private static void compare(String name, Path green, Path red) throws IOException {
    System.out.println(
        "| " + name + " | CPU time | its range | seconds | wall time | peak memory |");
    measure(
        green,
        List.of(
            Map.entry("green, plain", PLAIN),
            Map.entry(
                "green, JaCoCo with its report",
                List.of(JACOCO + "prepare-agent", "test", JACOCO + "report")),
            Map.entry("green, PAFL", DEFAULT)));
    measure(
        red,
        List.of(
            Map.entry("failing, plain", PLAIN),
            Map.entry(
                "failing, PAFL at depth=coverage",
                List.of(Commands.WATCH, "test", "-Dpafl.depth=coverage")),
            Map.entry("failing, PAFL", DEFAULT)));
  }

  /** The first turn compiles and downloads, and is discarded. Each ratio is within one turn. */
  private static void measure(Path project, List<Map.Entry<String, List<String>>> builds)
      throws IOException {
    List<List<Usage>> turns = new ArrayList<>();
    for (int turn = 0; turn <= TURNS; turn++) {
      List<Usage> usages = new ArrayList<>();
      for (Map.Entry<String, List<String>> build : builds) {
        usages.add(Usage.of(project, "-Xmx512m", Looking::printWarning, build.getValue()));
      }
      turns.add(usages);
    }
    turns.remove(0);
    for (int i = 0; i < builds.size(); i++) {
      int build = i;
      ToDoubleFunction<List<Usage>> ratio = turn -> turn.get(build).cpu() / turn.get(0).cpu();
      DoubleSummaryStatistics range = turns.stream().mapToDouble(ratio).summaryStatistics();
      System.out.printf(
          "| %s | %.2f | %.2f to %.2f | %.1f | %.2f | %.0f MB |%n",
          builds.get(i).getKey(),
          Figures.median(turns, ratio),
          range.getMin(),
          range.getMax(),
          Figures.median(turns, turn -> turn.get(build).cpu()),
          Figures.median(turns, turn -> turn.get(build).wall() / turn.get(0).wall()),
          Figures.median(turns, turn -> turn.get(build).megabytes()));
    }
  }
}
