package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The change that broke the tests is named, and checked by undoing it. */
class ChangesIT {
  private static final String TILL = "src/main/java/shop/Till.java";
  private static final String TEST = "src/test/java/shop/TillTest.java";
  private static final String SETTINGS = "src/main/resources/shop.properties";

  /** Harmless edits, of which two do not compile apart. */
  private static Project refactored() {
    return Project.of("edited")
        .commit("Open the shop")
        .edit(TILL, "times(", "product(")
        .edit(TILL, "final class", "/** Sells. */ final  class")
        .edit(SETTINGS, "opens=9", "opens=8");
  }

  @Test
  @Tag("matrix")
  void fiveBreakagesGiveFiveCausesWhosePatchesMendTheBuild() throws IOException {
    Project project =
        refactored()
            .edit("src/main/java/shop/Limits.java", "10", "11")
            .edit(TILL, "  @Deprecated\n", "")
            .edit(TILL, "    if (amount < 0) {\n      return 0;\n    }\n", "")
            .edit(SETTINGS, "Hello", "Hi");
    Files.move(
        project.path("src/main/resources/terms.txt"), project.path("src/main/resources/rules.txt"));
    String edits = project.git("diff") + project.git("status", "--short");
    byte[] index = Files.readAllBytes(project.path(".git/index"));

    Build build = project.mvn("test", "-Dpafl.budget=200").failed().warns();

    assertThat(build.causes())
        .containsExactlyInAnyOrder(
            "change [bulk] Limits.java:4",
            "change [deprecated] Till.java:7",
            "change [refund] Till.java:18",
            "change [greeting] shop.properties:2",
            "change [terms] rules.txt:1");
    assertThat(build.ranking().get("lead").asText()).isEqualTo("checked");
    assertThat(build.log())
        .contains(
            "PAFL: 1 of your 7 changes broke 1 test. With it undone, the test passes.",
            "at shop.Limits(Limits.java:4)",
            "-  static final int BULK = 10;",
            "the check to look at is TillTest.java:")
        .doesNotContain("most likely at fault");
    assertThat(build.sarif().findValuesAsText("ruleId")).hasSize(5).containsOnly("checked-cause");
    assertThat(project.read("target/site/pafl/summary.md")).contains("+  greeting=Hi");
    assertThat(project.read("target/site/pafl/index.html")).contains("<del>-  @Deprecated</del>");

    assertThat(project.path(".git/index")).hasBinaryContent(index);
    assertThat(project.git("diff") + project.git("status", "--short")).isEqualTo(edits);
    assertThat(project.read("target/classes/shop.properties")).contains("Hi");
    assertThat(project.path("target/pafl")).isDirectoryNotContaining("glob:**.work");

    for (int cause = 1; cause <= 5; cause++) {
      project.git("apply", "target/site/pafl/cause-" + cause + ".patch");
    }
    project.mvn("test").succeeded();
    assertThat(project.read(TILL)).contains("product(");
  }

  @Test
  void anOlderFailureAndANewTestAreNoRegressions() {
    Project project =
        Project.of("edited")
            .edit(TILL, "total / 10", "total / 5")
            .commit("Open the shop")
            .edit(TILL, "price * count", "count * price")
            .edit(
                TEST,
                "  @Test void few",
                "  @Test void huge() { assertEquals(50, Till.refund(99)); }\n  @Test void few");

    Build build = project.mvn("test", "-Dpafl.budget=200").failed().warns();

    assertThat(build.causes())
        .containsExactlyInAnyOrder("already-failing [bulk]", "expectation [huge]");
    assertThat(build.log())
        .contains(
            "already failed in the same way",
            "1 test is new, and fails in the same way without your other changes.",
            "most likely at fault");
    assertThat(build.ranking().get("lines").findValuesAsText("kind")).doesNotContain("changed");
  }

  @Test
  @Tag("matrix")
  void aNewAssertionIsNotBlamedAndKeepsTheRanking() {
    Project project =
        refactored()
            .edit(
                TEST,
                "Till.total(10, 3));",
                "Till.total(10, 3)); assertEquals(80, Till.total(10, 10));");

    Build build = project.mvn("test", "-Dpafl.budget=200").failed().warns();

    assertThat(build.causes()).containsExactly("expectation [few]");
    assertThat(build.log()).contains("asks for something new", "most likely at fault");
    assertThat(project.mvn("pafl:report").causes()).isEqualTo(List.of("expectation [few]"));
    assertThat(project.mvn("pafl:report", "-Dpafl.changes=false").causes()).isEmpty();
  }

  @Test
  @Tag("matrix")
  void aNewTestIsNoBugReportIfAnotherEditOfTheTestsBrokeIt() {
    Project project =
        Project.of("edited")
            .write("src/test/resources/fare.txt", "x")
            .commit("Open the shop")
            .write("src/test/resources/fare.txt", "")
            .edit(
                TEST,
                "  @Test void few",
                "  @Test void fresh() throws Exception { assertEquals('x', getClass().getResourceAsStream(\"/fare.txt\").read()); }\n  @Test void few");

    assertThat(project.mvn("test", "-Dpafl.budget=200").failed().causes())
        .containsExactly("change [fresh] fare.txt:1");
  }

  @Test
  @Tag("matrix")
  void aPatchThatWouldBreakATestOfAnotherModuleIsNotOffered() {
    String fare = "core/src/main/java/core/Fare.java";
    Build build =
        Project.of("reactor")
            .edit(fare, "total / 5", "total / 10")
            .edit(
                "core/src/test/java/core/FareTest.java",
                "10, Fare.total(10, 1)",
                "80, Fare.total(10, 10)")
            .commit("Ask for a larger discount")
            .edit(fare, "total / 10", "total / 5")
            .mvn("verify", "-Dpafl.budget=200")
            .failed()
            .warns();

    assertThat(build.causes()).containsExactly("change [bulk] Fare.java:9");
    assertThat(build.log())
        .contains("undoing it would break FareTest.single")
        .doesNotContain("git apply");
  }

  @Test
  @Tag("matrix")
  void anEditOfThePomIsUndoneByMavenItself() {
    Build build =
        refactored()
            .edit("pom.xml", "zone=north", "zone=south")
            .mvn("test", "-Dpafl.budget=250")
            .failed()
            .warns();

    assertThat(build.causes()).containsExactly("change [zone] pom.xml:26");
  }

  @Test
  void aRaisedVersionIsCheckedBySwappingItsJar() {
    Project project =
        Project.of("edited")
            .edit(
                "pom.xml",
                "</project>",
                "<dependencies><dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.12.0</version></dependency></dependencies></project>")
            .edit(
                TEST,
                "  @Test void few",
                "  @Test void old() { assertEquals(\"3.12.0\", org.apache.commons.lang3.Range.class.getPackage().getImplementationVersion()); }\n  @Test void few");
    project.mvn("test-compile").succeeded();
    project.commit("Open the shop").edit("pom.xml", "3.12.0", "3.17.0");

    Build build = project.mvn("test", "-Dorg.slf4j.simpleLogger.log.pafl=debug").failed().warns();

    assertThat(build.causes()).singleElement().asString().startsWith("change [old] pom.xml:");
    assertThat(build.log())
        .containsPattern("by way of OTHER_JARS.*\\R.*on a copy in \\d+ ms: \\[PASSED]");
  }

  @Test
  @Tag("matrix")
  void withNoExperimentTheLikeliestIsAGuessAndChangesFalseSaysNothing() {
    Project project = refactored().edit("src/main/java/shop/Limits.java", "10", "11");

    Build build = project.mvn("test", "-Dpafl.depth=coverage").failed().warns();

    assertThat(build.causes())
        .singleElement()
        .asString()
        .startsWith("change? [bulk] Limits.java:4");
    assertThat(build.log()).contains("That is a guess", "most likely at fault");
    assertThat(project.mvn("test", "-Dpafl.changes=false").failed().causes()).isEmpty();
    assertThat(project.mvn("test", "-Dpafl.rerunExcludes=TillTest").failed().causes())
        .singleElement()
        .asString()
        .startsWith("change? ");
  }

  @Test
  @Tag("matrix")
  void onTheMainBranchTheCommitIsNamedAndAShallowCloneIsToldWhatToFetch() {
    Project project =
        refactored()
            .edit(SETTINGS, "Hello", "Hi")
            .commit("Greet briefly")
            .edit(TILL, "price * count", "count * price")
            .commit("Reorder");

    Build build =
        project.environment("CI", "true").mvn("test", "-Dpafl.budget=200").failed().warns();

    assertThat(build.causes()).containsExactly("change [greeting] shop.properties:2");
    assertThat(build.log()).containsPattern("It came with commit \\w+ \\(Greet briefly\\)");

    project.git("clone", "--depth=1", project.path("").toUri().toString(), "../shallow");
    assertThat(project.mvn("-f", "../shallow", "test").failed().log())
        .contains("This clone is shallow");
  }

  @Test
  @Tag("matrix")
  void aConstantOfAnotherModuleReachesTheClassesThatInlinedIt() {
    String fare = "core/src/main/java/core/Fare.java";
    Project project =
        Project.of("reactor")
            .edit(fare, "total / 5", "total / 10")
            .edit(fare, "private Fare() {}", "public static final int PRICE = 10;")
            .edit("app/src/main/java/app/Basket.java", "(10,", "(core.Fare.PRICE,")
            .commit("Open the shop")
            .edit(fare, "PRICE = 10", "PRICE = 12")
            .edit(fare, "price * count", "count * price");

    assertThat(project.mvn("verify", "-Dpafl.budget=200").failed().warns().causes())
        .containsExactly("change [bulk, few] Fare.java:4");

    // From an installed jar no edit can be undone, and so none is cleared.
    project
        .edit("core/pom.xml", "<artifactId>core<", "<artifactId>edited-core<")
        .edit("app/pom.xml", ">core<", ">edited-core<")
        .commit("Rename")
        .edit(fare, "PRICE = 12", "PRICE = 13");
    project.mvn("install", "-DskipTests", "-f", "../parent").succeeded();
    project.mvn("install", "-DskipTests", "-pl", "core").succeeded();
    assertThat(project.mvn("test", "-pl", "app", "-Dpafl.budget=200").failed().causes())
        .noneMatch(cause -> cause.startsWith("already-failing"));
  }

  @Test
  @Tag("matrix")
  void kotlinIsBuiltByMaven() {
    String fares = "src/main/kotlin/Fares.kt";
    Project project =
        SourcesIT.kotlin()
            .edit(fares, "full / 5", "full / 10")
            .commit("Open the shop")
            .edit(fares, "full / 10", "full / 5")
            .edit(fares, "it.price * it.count", "it.count * it.price");

    Build build = project.mvn("test", "-Dkotlin.compiler.daemon=false").failed().warns();

    assertThat(build.causes()).containsExactly("change [bulk is a tenth off] Fares.kt:7");
  }

  @Test
  @Tag("matrix")
  void aSubmoduleThatMovedOnIsUndoneByItsFiles() {
    Project library = Project.of("edited").commit("Open the shop");
    Project project =
        Project.of("edited")
            .edit("pom.xml", "<directory>src/", "<directory>library/src/")
            .commit("Open the shop");
    project.git(
        "-c",
        "protocol.file.allow=always",
        "submodule",
        "add",
        library.path("").toString(),
        "library");
    project.commit("Share the settings").edit(TILL, "price * count", "count * price");
    library.edit(SETTINGS, "Hello", "Hi").commit("Greet briefly");
    project.git("-C", "library", "-c", "protocol.file.allow=always", "pull");

    assertThat(project.mvn("test", "-Dpafl.budget=200").failed().warns().causes())
        .containsExactly("change [greeting] shop.properties:2");
    project.git("apply", "target/site/pafl/cause-1.patch");
    project.mvn("test").succeeded();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void killingMavenDuringTheSearchHarmsNothingAndLeavesNoCopy() throws Exception {
    // Only the old code waits, and so tells that a variant is running.
    String wait =
        "try { java.nio.file.Files.write(java.nio.file.Paths.get(\"waiting.txt\"), new byte[0]); Thread.sleep(300_000); } catch (Exception e) { } return 0;";
    Project project =
        Project.of("edited")
            .edit(TILL, "return 0;", wait)
            .commit("Open the shop")
            .edit(TILL, wait, "return 1;")
            .write(".git/info/exclude", ".env")
            .write(".env", "KEY=k3y0f7h3d4y");
    Path temporary = Files.createDirectory(project.path("../tmp"));
    project.environment("MAVEN_OPTS", "-Djava.io.tmpdir=../tmp");
    String edits = project.git("diff") + project.git("status", "--short");
    byte[] index = Files.readAllBytes(project.path(".git/index"));

    CompletableFuture<Build> build = project.start("test", "-Dpafl.budget=200");
    while (project.filesNamed("waiting.txt").isEmpty()) {
      assertThat(build).isNotDone();
      Thread.sleep(50);
    }
    assertThat(project.filesNamed(".env"))
        .filteredOn(file -> !Files.isSymbolicLink(file))
        .containsExactly(project.path(".env"));
    project.kill();
    build.get();
    for (int i = 0; i < 600 && !project.filesNamed("copy").isEmpty(); i++) {
      Thread.sleep(100);
    }

    assertThat(temporary).isDirectoryNotContaining("glob:**.work");

    assertThat(project.path(".git/index")).hasBinaryContent(index);
    assertThat(project.git("diff") + project.git("status", "--short")).isEqualTo(edits);
    assertThat(project.read("target/classes/shop/Till.class")).doesNotContain("waiting.txt");
    project.mvn("test", "-Dpafl.depth=coverage").failed().warns();
    assertThat(project.path("target/pafl")).isDirectoryNotContaining("glob:**.work");
  }

  @Test
  @Tag("matrix")
  void oldCodeDeletesNothingThatTodaysLeavesAlone() {
    Project project = Project.of("edited").write("../data/kept.txt", "kept");
    String delete =
        "new java.io.File(\"%s\").delete();"
            .formatted(project.path("../data/kept.txt").toString().replace("\\", "\\\\"));
    project
        .edit(TILL, "return 0;", delete + " return 0;")
        .commit("Open the shop")
        .edit(TILL, delete + " return 0;", "return 1;");
    long modified = project.path("../data").toFile().lastModified();

    Build build = project.mvn("test", "-Dpafl.budget=200").failed();

    assertThat(build.causes()).containsExactly("change? [refund] Till.java:20");
    assertThat(build.log()).contains("would change " + project.path("../data"));
    // Not even deleted and put back.
    assertThat(project.path("../data").toFile().lastModified()).isEqualTo(modified);
  }
}
