package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardsIT {
  private static final String CORE = "core/src/main/java/core/Fare.java";

  @Test
  @Tag("matrix")
  void shardsFromOtherCheckoutsGiveTheRankingOfOneRun() throws IOException {
    Build whole = Project.of("reactor").mvn("test", "-fae").failed();
    Project merger = Project.named("another checkout", "reactor");
    Project green = shard("FareTest,ExtraTest", Project.of("reactor"));
    Project red = shard("BasketTest", Project.of("reactor"));
    for (String module : List.of("core", "extra")) {
      copy(green.path(module), merger.path("shards/a/" + module));
    }
    copy(red.path("app"), merger.path("shards/b"));
    copy(red.path("app"), merger.path("shards/b again"));

    Build merged = merger.mvn(ReportGoalIT.REPORT, "-Dpafl.recordings=shards").succeeded().warns();
    for (String field : List.of("tests", "lines", "diagnoses", "failures")) {
      assertThat(merged.ranking().get(field)).as(field).isEqualTo(whole.ranking().get(field));
    }

    copy(
        shard("FareTest", green.write(CORE, "\n" + green.read(CORE))).path("core"),
        merger.path("shards/later"));
    assertThat(merger.mvn(ReportGoalIT.REPORT, "-Dpafl.recordings=shards").failed().log())
        .contains("different builds of the code", "shards/later/", "core/Fare.java");
  }

  @Test
  void aGreenShardThatRanInParallelIsLeftOut() throws IOException {
    Project project =
        RerunIT.jupiter().edit("src/test/java/steps/Meeting.java", "Steps.broken()", "Steps.c()");
    copy(project.mvn("test").succeeded().project().path(""), project.path("shards/a"));
    Build build =
        project
            .mvn("pafl:report", "-Dpafl.recordings=shards")
            .succeeded()
            .counts(0, 0, 0, 0)
            .warns("parallel-shard");
    assertThat(build.log()).contains("shards/a/", "forkCount");
  }

  private static Project shard(String tests, Project project) {
    return project
        .mvn("test", "-Dtest=" + tests, "-Dsurefire.failIfNoSpecifiedTests=false")
        .project();
  }

  private static void copy(Path module, Path to) throws IOException {
    try (Stream<Path> files = Files.list(module.resolve("target/pafl"))) {
      for (Path file : files.toList()) {
        Files.copy(file, Files.createDirectories(to).resolve(file.getFileName()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"3.5.4", "3.6.1"})
  @Tag("matrix")
  void theManualsRecipeRunsEachTestInOneShard(String surefire) throws IOException {
    String manual = Files.readString(Path.of("../docs/ci.md"));
    String option = manual.replaceFirst("(?s).*mvn -B test (-D\\S+=)'([^']+)'.*", "$1$2");
    Project project = Project.of("shop");
    List<String> names = List.of("AppTests", "TestApp", "AppTestCase", "ZoneTest", "lowerTest");
    names.forEach(
        name ->
            project.write(
                "src/test/java/shop/" + name + ".java",
                "package shop; class " + name + " { @org.junit.jupiter.api.Test void t() {} }"));

    List<String> ran = new ArrayList<>();
    for (String others : manual.replaceFirst("(?s).*others: \\['(.*?)'].*", "$1").split("', '")) {
      project
          .mvn(
              "test",
              "-Dsurefire.version=" + surefire,
              option.replace("${{ matrix.others }}", others))
          .succeeded()
          .log()
          .lines()
          .filter(line -> line.contains("Running shop."))
          .forEach(line -> ran.add(line.replaceFirst(".*\\.", "")));
    }

    assertThat(ran).containsExactlyInAnyOrderElementsOf(names);
  }
}
