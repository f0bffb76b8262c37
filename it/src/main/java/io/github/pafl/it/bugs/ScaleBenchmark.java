package io.github.pafl.it.bugs;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.TraceReader;
import io.github.pafl.maven.internal.recording.StoredTrace;
import io.github.pafl.maven.internal.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** How a failing build grows with its size, and what a long trace takes. */
public final class ScaleBenchmark {
  private ScaleBenchmark() {}

  /** Each size is followed by one with ten times the tests, the classes or the modules. */
  public static void run(Path work) throws IOException {
    System.out.println(
        "| modules, classes, tests of a class | CPU s: plain | PAFL | report goal | MB: plain | PAFL | report goal | recordings, KB |");
    for (int[] numbers :
        new int[][] {
          {1, 10, 500}, {1, 10, 5000}, {1, 200, 1}, {1, 2000, 1}, {3, 2, 1}, {30, 2, 1}
        }) {
      Path project =
          GeneratedProject.write(
              work.resolve("scale"),
              new GeneratedProject.Size(numbers[0], numbers[1], numbers[2], 10),
              true);
      Commands.maven(project, line -> {}, "test-compile");
      List<Usage> used = new ArrayList<>();
      for (List<String> goals :
          List.of(
              List.of("test"),
              List.of(Commands.WATCH, "test"),
              List.of(Commands.WATCH.replace("watch", "report")))) {
        used.add(Usage.of(project, "-Xmx512m", line -> {}, goals));
      }
      try (Stream<Path> files = Files.walk(project)) {
        System.out.printf(
            "| %s | %.1f | %.1f | %.1f | %.0f | %.0f | %.0f | %d |%n",
            Arrays.toString(numbers),
            used.get(0).cpu(),
            used.get(1).cpu(),
            used.get(2).cpu(),
            used.get(0).megabytes(),
            used.get(1).megabytes(),
            used.get(2).megabytes(),
            files
                    .filter(file -> file.toString().endsWith(".pafl"))
                    .mapToLong(file -> file.toFile().length())
                    .sum()
                / 1000);
      }
    }
  }

  /** Both Maven and the test's JVM have 512 MB of heap. */
  public static void runLongTrace(Path work) throws IOException {
    Path project =
        GeneratedProject.write(
            work.resolve("long"), new GeneratedProject.Size(1, 1, 1, 1_250_000), true);
    Looking looking = new Looking();
    Usage used =
        Usage.of(
            project, "-Xmx512m", looking, List.of(Commands.WATCH, "test", "-DargLine=-Xmx512m"));
    Report report = BugBuilds.analysisOf(project).report();
    StoredTrace stored = requireNonNull(report.failures().get(0).failure().traced());
    try (TraceReader trace = new TraceReader(stored.file().toFile())) {
      System.out.printf(
          "%d events were traced, sliced and reported in %.1f s of a build of %.1f s. Warnings: %s%n",
          trace.trace().site.length, looking.seconds(), used.wall(), looking.warnings());
    }
  }
}
