package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import io.github.pafl.it.harness.TimeLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A re-run is the same run, and leaves no mark. */
class SameRunIT {
  private static final String PIDS = "../pids.txt";

  @Test
  @Tag("matrix")
  void itHasTheListenersGroupsAndForkOfTheBuild() {
    Project project = Project.of("rerun-fidelity").write("../used.txt", "");
    Build build =
        project
            .mvn("test", "-fae", "-Dpafl.disposable=" + project.path("../used.txt"))
            .failed()
            .warns();

    assertThat(build.ranking().get("failures"))
        .hasSize(4)
        .allMatch(failure -> failure.has("slice"));
    assertThat(project.read("cuke/target/cucumber.json"))
        .contains("\"one\"", "\"two\"", "\"seven\"");
    assertThat(project.read("../used.txt").lines().map(line -> line.replaceFirst("^[AB] ", "")))
        .containsExactlyInAnyOrder(
            "scratch", "scratch", "db_1 db_1 t_1", "db_2 db_2 t_2", "db_2 db_2 t_2");
  }

  @Test
  void junit4sListenersToo() {
    checkListener();
  }

  @Test
  @Tag("matrix")
  void alsoWhereTheJUnitPlatformRunsThem() {
    checkListener("-Dsurefire.version=3.6.1");
  }

  @Test
  @Tag("matrix")
  void testNgsGroupsWithoutAFork() {
    Build build =
        Project.of("rerun-fidelity")
            .mvn("test", "-pl", "nggroups", "-DforkCount=0")
            .failed()
            .warns();

    assertThat(build.ranking().at("/failures/0").has("slice")).isTrue();
  }

  @Test
  void aSetUpThatCannotBeMirroredDoesNotRunAgain() {
    Project project =
        Project.shop()
            .surefire(
                "<useSystemClassLoader>false</useSystemClassLoader><childDelegation>true</childDelegation>");

    assertThat(project.mvn("test").failed().blamesTheFault().warns("not-mirrored").log())
        .contains("childDelegation");
  }

  @Test
  void whateverTheBuildWroteIsTheSameAfterwards() throws IOException {
    Project project =
        Project.of("rerun-overwrites", "writing")
            .pafl("<disposable>sh</disposable>")
            .release(17)
            .dependOn("org.junit.platform:junit-platform-launcher:1.14.4")
            .surefire(
                "<argLine>-XX:StartFlightRecording=filename=target/tests.jfr -Xlog:gc:file=gc-%p.log</argLine>")
            .insert(
                "plugins",
                """
          <plugin><artifactId>maven-resources-plugin</artifactId><executions><execution>
            <id>snapshot</id><phase>prepare-package</phase><goals><goal>copy-resources</goal></goals>
            <configuration><outputDirectory>../../${project.file.parentFile.parentFile.name}-before</outputDirectory>
              <resources><resource><directory>..</directory></resource></resources></configuration>
          </execution></executions></plugin>""");

    Build build = project.mvn("prepare-package", "-Dmaven.test.failure.ignore").warns();

    assertThat(build.ranking().get("failures"))
        .hasSize(2)
        .allMatch(failure -> failure.has("slice"));
    Path home = project.path("..");
    assertThat(contentOf(home))
        .containsKeys(
            "project/target/tests.jfr",
            "project/target/results.txt",
            "project/tests.log",
            "elsewhere.txt")
        .isEqualTo(contentOf(Path.of(home + "-before")));
  }

  @Test
  void aSecondRunWithAnotherValueIsNotBelieved() {
    Build build =
        Project.of("rerun-other-failure").release(17).mvn("test").failed().warns("not-reproduced");

    assertThat(build.log()).contains("The second run differed", "but was: <0>");
    assertThat(build.sliceKinds("fault")).isEmpty();
  }

  @Test
  void oneThatFailsAlikeOnAnotherPathClearsNoLineThatItSkipped() {
    Project project =
        Project.of("rerun-other-failure")
            .release(17)
            .edit(
                "src/test/java/shop/OrdersTest.java",
                "assertEquals(90, orders",
                "assertTrue(90 == orders");

    assertThat(project.mvn("test").failed().sliceKinds("fault")).isEmpty();
    assertThat(project.read("target/site/pafl/summary.md"))
        .contains("The second run of a failing test differed");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void noProcessAndNoFileOutlivesTheBudget() throws Exception {
    Build build =
        TimeLimits.doubledUntil(
            last -> last.project().read(PIDS).lines().count() >= 3,
            8,
            seconds -> leavingAnOrphan().mvn("test", "-Dpafl.budget=" + seconds));

    assertThat(build.project().read(PIDS)).hasLineCount(3);
    checkNothingIsLeft(build.project(), processesOf(build.project()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"terminate", "kill"})
  @EnabledOnOs(OS.LINUX)
  void noProcessAndNoFileOutlivesMaven(String end) throws Exception {
    Project project = leavingAnOrphan();
    CompletableFuture<Build> build = project.start("test");
    project.await(PIDS, 3, build);
    List<ProcessHandle> processes = processesOf(project);
    ProcessHandle maven = processes.get(0).parent().orElseThrow();

    if (end.equals("terminate")) {
      maven.destroy();
    } else {
      maven.destroyForcibly();
    }
    build.get();

    assertThat(processes).hasSize(3);
    checkNothingIsLeft(project, processes);
    if (end.equals("terminate")) {
      assertThat(build.get().warns("interrupted").ranking().get("failures")).hasSize(1);
    }
  }

  /**
   * When its test runs again, it starts a process that is no longer a descendant, and hangs. It has
   * no hook that would stop a process.
   */
  private static Project leavingAnOrphan() {
    return Project.of("child-orphan-budget")
        .pafl("<rerunIncludes>ServerTest</rerunIncludes>")
        .release(17)
        .edit(
            "src/test/java/shop/ServerTest.java",
            "Thread.sleep(8000);",
            """
           if (!new File("target/again.txt").createNewFile()) {
             Files.writeString(Path.of("target/again.txt"), "changed");
             new ProcessBuilder("sh", "-c", "sleep 300 & echo $! >> $(dirname $PWD)/pids.txt").start().waitFor();
             Thread.sleep(300_000);
           }""")
        .edit(
            "src/test/java/shop/ServerTest.java",
            "Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));",
            "");
  }

  /** Those that the test has listed and that still exist. */
  private static List<ProcessHandle> processesOf(Project project) {
    return Stream.of(project.read(PIDS).strip().split("\\s+"))
        .flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream())
        .toList();
  }

  private static void checkNothingIsLeft(Project project, List<ProcessHandle> processes)
      throws InterruptedException {
    for (ProcessHandle process : processes) {
      awaitEnd(process);
    }
    assertThat(project.read("target/again.txt")).isEmpty();
    assertThat(project.path("target/pafl").toFile().list())
        .containsExactly("surefire-default-test.pafl");
  }

  /** One that nobody reaps stays listed, with no command. */
  private static void awaitEnd(ProcessHandle process) throws InterruptedException {
    for (int i = 0; i < 600 && process.info().command().isPresent(); i++) {
      Thread.sleep(100);
    }
    assertThat(process.info().command()).isEmpty();
  }

  private static void checkListener(String... options) {
    Project project =
        Project.of("shop", "listened")
            .testWith(FrameworksIT.JUNIT4)
            .surefire(
                "<properties><property><name>listener</name><value>shop.Database</value></property></properties>");

    Build build =
        project
            .mvn(Stream.concat(Stream.of("test"), Stream.of(options)).toArray(String[]::new))
            .failed()
            .warns();

    assertThat(build.ranking().at("/failures/0/message").asText()).startsWith("scratch");
    assertThat(build.kinds("fault")).contains("backward-slice");
  }

  private static Map<String, Integer> contentOf(Path directory) throws IOException {
    Map<String, Integer> content = new TreeMap<>();
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = directory.relativize(file).toString().replace('\\', '/');
        if (!name.matches("build.*\\.log|project/target/(site/)?pafl.*")) {
          content.put(name, Arrays.hashCode(Files.readAllBytes(file)));
        }
      }
    }
    return content;
  }

  @Test
  @EnabledForJreRange(max = JRE.JAVA_21)
  void aSecurityPolicyThatNamesOnlyTheBuildsOwnCodeStillAllowsATrace() {
    String grant = "grant codeBase \"%s-\" { permission java.security.AllPermission; };%n";
    Project shop =
        Project.shop()
            .surefire(
                "<argLine>-Djava.security.manager -Djava.security.policy=tests.policy</argLine>");
    shop.write(
        "tests.policy",
        grant.formatted(Path.of(System.getProperty("it.repository"), "org").toUri())
            + grant.formatted("file:${user.dir}/target/"));

    assertThat(shop.mvn("test").explainsTheShop().warns().kinds("fault"))
        .contains("backward-slice");
  }
}
