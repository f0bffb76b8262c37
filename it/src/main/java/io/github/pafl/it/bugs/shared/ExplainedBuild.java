package io.github.pafl.it.bugs.shared;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.pafl.engine.internal.support.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one build of a broken project said.
 *
 * @param seconds from the end of the tests to the end of the build, or NaN if no test failed
 * @param runs how many of the failing tests, each in a new JVM, came before a cause was checked
 * @param firstAnswer the seconds from the end of the tests to the first answer
 */
public record ExplainedBuild(List<Cause> causes, double seconds, int runs, double firstAnswer) {
  public record Cause(String kind, boolean checked, List<LineRange> places) {}

  /** Builds from nothing, and keeps LABEL.log and LABEL-ranking.json in the project. */
  public static ExplainedBuild run(Path project, String label, String... arguments)
      throws IOException {
    return run(project, Map.of(), label, arguments);
  }

  /** Builds likewise, with more variables in the environment. */
  public static ExplainedBuild run(
      Path project, Map<String, String> variables, String label, String... arguments)
      throws IOException {
    deleteOutput(project);
    return runAsItIs(project, variables, label, arguments);
  }

  /** Builds likewise, with what earlier builds have left. */
  public static ExplainedBuild runAsItIs(
      Path project, Map<String, String> variables, String label, String... arguments)
      throws IOException {
    Log log = new Log();
    Commands.maven(project, variables, log, arguments);
    double seconds = log.secondsSinceTests();
    Files.write(project.resolve(label + ".log"), log.lines);
    Path ranking = project.resolve("target/site/pafl/ranking.json");
    if (Files.exists(ranking)) {
      Files.copy(ranking, project.resolve(label + "-ranking.json"));
    }
    return new ExplainedBuild(
        Files.exists(ranking) ? causesIn(ranking) : List.of(),
        seconds,
        log.runs.size(),
        log.looking.seconds());
  }

  public static List<Cause> causesIn(Path ranking) throws IOException {
    List<Cause> causes = new ArrayList<>();
    for (JsonNode cause : new ObjectMapper().readTree(ranking.toFile()).path("causes")) {
      List<LineRange> places = new ArrayList<>();
      for (JsonNode place : cause.path("places")) {
        // A place that is a whole file may have no line.
        int first = Math.max(1, place.path("line").asInt());
        int last = Math.max(first, place.path("endLine").asInt());
        places.add(new LineRange(place.path("file").asText(), first, last));
      }
      causes.add(new Cause(cause.path("kind").asText(), cause.path("checked").asBoolean(), places));
    }
    return causes;
  }

  /** The kinds of its causes, or "none". */
  public String kinds() {
    return causes.isEmpty() ? "none" : causes.stream().map(Cause::kind).collect(joining(", "));
  }

  public boolean testsFailed() {
    return !Double.isNaN(seconds);
  }

  public boolean checksAlone(List<LineRange> guilty) {
    return causes.stream()
        .filter(cause -> cause.checked() && cause.kind().equals("change"))
        .map(Cause::places)
        .anyMatch(
            places ->
                !places.isEmpty() && places.stream().allMatch(each -> each.liesWithin(guilty)));
  }

  public boolean blamesHarmless(List<LineRange> guilty) {
    return causes.stream()
        .filter(Cause::checked)
        .flatMap(cause -> cause.places().stream())
        .anyMatch(place -> !place.overlapsAny(guilty));
  }

  /** The position from 1 of the first place shown that has a guilty line, or 0 if none has. */
  public int positionOf(List<LineRange> guilty) {
    return causes.stream()
            .flatMap(cause -> cause.places().stream())
            .map(place -> place.overlapsAny(guilty))
            .toList()
            .indexOf(true)
        + 1;
  }

  /** Otherwise a build could learn from the experiments of the one before. */
  private static void deleteOutput(Path project) throws IOException {
    FileTrees.delete(project.resolve("target"));
    try (Stream<Path> modules = Files.list(project)) {
      for (Path module : modules.toList()) {
        FileTrees.delete(module.resolve("target"));
      }
    }
  }

  /** Keeps a build's output, and notes when Surefire sums up a module with failures. */
  private static final class Log implements Consumer<String> {
    private static final Pattern FAILED =
        Pattern.compile("\\[ERROR] Tests run: \\d+, Failures: \\d+, Errors: \\d+, Skipped: \\d+");

    private static final Pattern RUN =
        Pattern.compile("PAFL ran .* on a copy (?:in the shared JVM )?in (\\d+) ms");

    private final List<String> lines = new ArrayList<>();
    private final List<Integer> runs = new ArrayList<>();
    private final Looking looking = new Looking();
    private boolean failed;
    private long testsEnded;

    @Override
    public void accept(String line) {
      lines.add(line);
      looking.accept(line);
      RUN.matcher(line).results().forEach(run -> runs.add(Integer.valueOf(run.group(1))));
      if (!failed && FAILED.matcher(line).matches()) {
        failed = true;
        testsEnded = System.nanoTime();
      }
    }

    double secondsSinceTests() {
      return failed ? (System.nanoTime() - testsEnded) / 1e9 : Double.NaN;
    }
  }
}
