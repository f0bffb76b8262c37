package io.github.pafl.it.bugs.cause;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.it.bugs.shared.Commands;
import io.github.pafl.it.bugs.shared.ExplainedBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A project whose tests fail for a known reason, as it/scenarios/README.md describes it. */
record Scenario(String name, Map<String, String> header, Map<String, String> files) {
  private static final int TESTS_PER_CLASS = 10;
  private static final String COMMITTED = "was/";
  private static final String OF_TESTS = "test/";

  /** The lines of a header that need a repository. */
  private static final List<String> HISTORY = List.of("update", "committed", "crlf");

  /** A flaky test may pass, and then there is nothing to explain. */
  private static final int MAX_BUILDS = 12;

  private static final String POM =
      """
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
        <properties>
          <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
          <maven.compiler.release>17</maven.compiler.release>
          <surefire.runOrder>alphabetical</surefire.runOrder>
        </properties>
        <dependencies>
      %s  </dependencies>
        <build><plugins>
          <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
          <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin>
        </plugins></build>
      </project>
      """;

  /** How each framework spells what the scenarios use. */
  enum Framework {
    JUNIT4(
        "junit:junit:4.13.2",
        "org.junit",
        "org.junit.Assert",
        "@Before",
        "@BeforeClass",
        "@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)",
        "@Test(timeout = 1000)"),
    JUPITER(
        "org.junit.jupiter:junit-jupiter:5.14.4",
        "org.junit.jupiter.api",
        "org.junit.jupiter.api.Assertions",
        "@BeforeEach",
        "@BeforeAll",
        "@TestMethodOrder(MethodOrderer.MethodName.class)",
        "@Test @Timeout(1)"),
    TESTNG(
        "org.testng:testng:7.11.0",
        "org.testng.annotations",
        "org.testng.Assert",
        "@BeforeMethod",
        "@BeforeClass",
        "",
        "@Test(timeOut = 1000)");

    private final String coordinates;
    private final String imports;
    private final String beforeEach;
    private final String beforeAll;
    private final String inOrder;
    private final String timed;

    Framework(
        String coordinates,
        String annotations,
        String assertions,
        String beforeEach,
        String beforeAll,
        String inOrder,
        String timed) {
      this.coordinates = coordinates;
      imports = "import " + annotations + ".*; import static " + assertions + ".*;\n";
      this.beforeEach = beforeEach;
      this.beforeAll = beforeAll;
      this.inOrder = inOrder;
      this.timed = timed;
    }

    String spell(String test) {
      return imports
          + test.replace("@BeforeEach", beforeEach)
              .replace("@BeforeAll", beforeAll)
              .replace("@InOrder", inOrder)
              .replace("@TestWithinASecond", timed);
    }
  }

  static Scenario read(Path file) throws IOException {
    List<String> parts = List.of(Files.readString(file).split("(?m)^@@ ", -1));
    return new Scenario(
        file.toFile().getName().replace(".txt", ""),
        pairs(parts.get(0).lines(), ": "),
        pairs(parts.stream().skip(1), "\n"));
  }

  private static Map<String, String> pairs(Stream<String> texts, String separator) {
    return texts
        .map(text -> text.split(separator, 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
  }

  String expected(String key) {
    return header.getOrDefault(key, "");
  }

  /** Builds the project that it has written. One that is flaky is built until it fails. */
  ExplainedBuild build(Path project, String... more) throws IOException {
    String[] arguments =
        Stream.of(
                Stream.of(Commands.WATCH, "test"),
                Stream.ofNullable(header.get("options")),
                Stream.of(more))
            .flatMap(some -> some)
            .toArray(String[]::new);
    ExplainedBuild build;
    int builds = 0;
    do {
      Files.deleteIfExists(project.resolve("build-ranking.json"));
      build =
          header.containsKey("built")
              ? ExplainedBuild.runAsItIs(project, Map.of(), "build", arguments)
              : ExplainedBuild.run(project, "build", arguments);
    } while (!build.testsFailed() && expected("kind").equals("flaky") && ++builds < MAX_BUILDS);
    return build;
  }

  /** What PAFL printed in that build, after its first guess. */
  static String answerIn(Path project) throws IOException {
    return Files.readString(project.resolve("build.log"), ISO_8859_1)
        .replaceFirst("(?s).*?PAFL: ", "");
  }

  /** What the console must have. A line that is marked as the fault must be named too. */
  List<String> sayings() {
    List<String> all = new ArrayList<>(List.of(expected("says").split(" \\| ", -1)));
    files.forEach(
        (name, text) -> {
          List<String> lines = sourceOf(name, Framework.JUPITER).lines().toList();
          IntStream.range(0, lines.size())
              .filter(i -> lines.get(i).contains("// @fault"))
              .forEach(i -> all.add(name + ".java:" + (i + 1)));
        });
    return all;
  }

  /** Writes the project as it is committed, and then what the user has changed since. */
  void writeTo(Path project, Framework framework) throws IOException {
    FileTrees.delete(project);
    Path pom = Files.createDirectories(project).resolve("pom.xml");
    Files.writeString(pom, POM.formatted(dependenciesFor(framework)));
    for (Map.Entry<String, String> earlier :
        earlierTests(Integer.parseInt(header.getOrDefault("earlier", "0"))).entrySet()) {
      write(project, earlier.getKey(), sourceOf(earlier.getKey(), earlier.getValue(), framework));
    }
    // Sorted, so that the committed text of a file replaces today's.
    List<String> names =
        files.keySet().stream()
            .sorted(Comparator.comparing(name -> name.startsWith(COMMITTED)))
            .toList();
    for (String name : names) {
      write(project, name.replace(COMMITTED, ""), sourceOf(name, framework));
    }
    if (names.stream().anyMatch(name -> name.startsWith(COMMITTED))
        || HISTORY.stream().anyMatch(header::containsKey)) {
      commitAndChange(project, framework);
    }
  }

  private void commitAndChange(Path project, Framework framework) throws IOException {
    Commands.commitAll(project, header.getOrDefault("committed", "now"));
    if (header.containsKey("built")) {
      Commands.maven(project, line -> {}, "test");
    }
    for (String name :
        files.keySet().stream().filter(each -> each.startsWith(COMMITTED)).toList()) {
      String today = name.replace(COMMITTED, "");
      Files.delete(pathOf(project, today));
      if (files.containsKey(today)) {
        write(project, today, sourceOf(today, framework));
      }
    }
    // Git removes a directory with its last file.
    if (files.keySet().stream()
        .noneMatch(name -> name.endsWith("Test") && !name.startsWith(COMMITTED))) {
      FileTrees.delete(project.resolve("src/test"));
    }
    if (header.containsKey("update")) {
      String[] versions = expected("update").split(" ", -1);
      Path pom = project.resolve("pom.xml");
      Files.writeString(pom, Files.readString(pom).replace(versions[0], versions[1]));
    }
    if (header.containsKey("crlf")) {
      Path file = pathOf(project, OF_TESTS + expected("crlf"));
      Files.delete(file);
      Commands.run(project, line -> {}, List.of("git", "config", "core.autocrlf", "true"));
      Commands.run(project, line -> {}, List.of("git", "checkout", "--", file.toString()));
    }
  }

  private String dependenciesFor(Framework framework) {
    return Stream.of((expected("library") + " " + framework.coordinates).strip().split(" ", -1))
        .map(
            each ->
                "    <dependency><groupId>%s</groupId><artifactId>%s</artifactId>\n      <version>%s</version></dependency>\n"
                    .formatted((Object[]) each.split(":", -1)))
        .collect(joining());
  }

  private String sourceOf(String name, Framework framework) {
    return sourceOf(name, requireNonNull(files.get(name)), framework);
  }

  private static String sourceOf(String name, String text, Framework framework) {
    return name.contains(".")
        ? text
        : "package shop; import java.io.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*;\n"
            + (name.endsWith("Test") ? framework.spell(text) : text);
  }

  private static void write(Path project, String name, String text) throws IOException {
    Path path = pathOf(project, name);
    Files.createDirectories(path.getParent());
    Files.writeString(path, text);
  }

  private static Path pathOf(Path project, String name) {
    boolean ofTests = name.endsWith("Test") || name.startsWith(OF_TESTS);
    return project
        .resolve(ofTests ? "src/test" : "src/main")
        .resolve(
            name.contains(".")
                ? "resources/" + name.replace(OF_TESTS, "")
                : "java/shop/" + name + ".java");
  }

  /** Some of them leave harmless state behind, as real tests do. */
  private static Map<String, String> earlierTests(int count) {
    Map<String, String> classes = new HashMap<>();
    for (int i = 0; i < count / TESTS_PER_CLASS; i++) {
      String name = (char) ('A' + i % 25) + "Part" + i;
      classes.put(
          name,
          "public class %s {\n  static int calls;\n  static int twice(int n) {\n    calls++;\n    return 2 * n;\n  }\n}\n"
              .formatted(name));
      String extra = i % 10 == 0 ? "System.setProperty(\"part." + i + "\", \"on\"); " : "";
      classes.put(
          name + "Test",
          IntStream.range(0, TESTS_PER_CLASS)
              .mapToObj(
                  n ->
                      "  @Test public void of%d() { %sassertEquals(%d, %s.twice(%d)); }\n"
                          .formatted(n, n == 0 ? extra : "", 2 * n, name, n))
              .collect(joining("", "public class " + name + "Test {\n", "}\n")));
    }
    return classes;
  }
}
