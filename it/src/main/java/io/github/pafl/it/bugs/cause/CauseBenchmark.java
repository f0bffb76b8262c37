package io.github.pafl.it.bugs.cause;

import io.github.pafl.it.bugs.shared.ExplainedBuild;
import io.github.pafl.it.bugs.shared.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Measures whether failures that no line is at fault for get the right kind of cause. */
public final class CauseBenchmark {

  private record Result(String kind, boolean rightKind, boolean rightDetails, boolean crowded) {}

  private CauseBenchmark() {}

  /** The system property it.bug may be a pattern for names such as locale-junit4. */
  public static void run(Path scenarios, Path work) throws IOException {
    run(scenarios, work, List.of(Scenario.Framework.values()));
  }

  /** For scenarios whose cause has nothing to do with the framework. */
  public static void runWithJupiter(Path scenarios, Path work) throws IOException {
    run(scenarios, work, List.of(Scenario.Framework.JUPITER));
  }

  private static void run(Path scenarios, Path work, List<Scenario.Framework> frameworks)
      throws IOException {
    String chosen = System.getProperty("it.bug", "");
    List<Result> results = new ArrayList<>();
    System.out.println(
        "| Build | Kind | Found | Right in detail | Seconds after the tests |\n|---|---|---|---|---:|");
    try (Stream<Path> files = Files.list(scenarios)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".txt")).sorted().toList()) {
        Scenario scenario = Scenario.read(file);
        for (Scenario.Framework framework : frameworks) {
          String name = scenario.name() + "-" + framework.name().toLowerCase(Locale.ROOT);
          if (chosen.isEmpty() || name.matches(chosen)) {
            Path project = work.resolve("causes").resolve(name);
            scenario.writeTo(project, framework);
            results.add(measure(scenario, project));
          }
        }
      }
    }
    List<Result> order = results.stream().filter(result -> result.kind.equals("order")).toList();
    System.out.println("\n| Measure | Result |\n|---|---|");
    System.out.println(
        "| The right kind, and one cause | " + Figures.share(results, Result::rightKind) + " |");
    System.out.println(
        "| Also the right place and words | "
            + Figures.share(results, Result::rightDetails)
            + " |");
    System.out.println(
        "| The right other tests | " + Figures.share(order, Result::rightDetails) + " |");
    System.out.println(
        "| The same among 1,000 earlier tests | "
            + Figures.share(order.stream().filter(Result::crowded).toList(), Result::rightDetails)
            + " |");
  }

  private static Result measure(Scenario scenario, Path project) throws IOException {
    ExplainedBuild build = scenario.build(project);
    String found = build.kinds();
    boolean rightKind = build.testsFailed() && found.equals(scenario.expected("kind"));
    String place =
        build.causes().stream()
            .flatMap(cause -> cause.places().stream())
            .map(lines -> lines.file() + ":" + lines.first())
            .findFirst()
            .orElse("");
    String said = Scenario.answerIn(project);
    boolean rightDetails =
        rightKind
            && place.contains(scenario.expected("place"))
            && scenario.sayings().stream().allMatch(said::contains);
    System.out.printf(
        "| %s | %s | %s | %s | %.1f |%n",
        project.getFileName(),
        scenario.expected("kind"),
        found,
        rightDetails ? "yes" : "no",
        build.seconds());
    return new Result(
        scenario.expected("kind"),
        rightKind,
        rightDetails,
        !scenario.expected("earlier").isEmpty());
  }
}
