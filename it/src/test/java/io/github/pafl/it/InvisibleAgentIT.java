package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests that pass without the plugin pass with it, whatever they look at. */
class InvisibleAgentIT {
  @Test
  void noResourceMockOrSecurityManagerFindsTheAgent() {
    Project project =
        Project.of("about-html", "mock-construction", "inquisitive")
            .dependOn("org.mockito:mockito-core:5.20.0")
            .release(17);

    assertThat(project.mvn("test").succeeded().warns().log())
        .contains("Tests run: 10, Failures: 0");
  }

  @Test
  @Tag("matrix")
  void aTestThatFailsOnlyUnderTheAgentIsSaidToAndIsNotFlaky() {
    Build build = Project.of("suspicious").release(17).mvn("test").failed();

    assertThat(build.causes())
        .map(cause -> cause.replaceFirst("] .*", "]"))
        .containsExactly("surroundings [noAgent]", "surroundings? [noOtherFiles]");
    assertThat(build.log()).contains("1 test fails only under PAFL's agent.", "-Dpafl.skip");
  }

  @Test
  @Tag("matrix")
  void norWhereAnotherAgentHasChangedTheClasses() {
    Project project =
        Project.of("about-html", "mock-construction", "inquisitive")
            .dependOn("org.mockito:mockito-core:5.20.0")
            .release(17)
            .insert("plugins", NeighboursIT.JACOCO);

    project.mvn("test", "-Dtest=!ResourcesTest").succeeded().warns();
  }

  @Test
  void aLongMethodIsStillCompiled() {
    Project project =
        Project.shop()
            .edit(
                "src/main/java/shop/Fare.java",
                "int total = price * count;",
                "int total = price * count;\n" + "price ^= count << 3;\n".repeat(700))
            .edit(
                "src/test/java/shop/FareTest.java",
                "void few() {",
                "void few() { for (int i = 0; i < 20_000; i++) Fare.total(i, 1);")
            .surefire(
                "<argLine>-Xbatch -XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=target/jit.xml</argLine>");

    project.mvn("test", "-Dtest=FareTest#few").succeeded();

    Matcher compiled =
        Pattern.compile("<nmethod [^>]*method='shop.Fare total [^>]*bytes='(\\d+)'")
            .matcher(project.read("target/jit.xml"));
    assertThat(compiled.find()).isTrue();
    assertThat(Integer.parseInt(compiled.group(1))).isGreaterThan(8000);
  }

  @Test
  void hashOrderIsTheSameWithAndWithoutKeptClasses() {
    Project project = Project.of("hash-order").release(17);

    assertThat(orderIn(project.mvn("test"))).isEqualTo(orderIn(project.mvn("test")));
  }

  @Test
  void aClassFirstLoadedAtTheEndOfTheStackIsRanked() {
    Build build =
        Project.of("deep-load").release(17).mvn("test", "-Dpafl.depth=coverage").failed().warns();

    assertThat(build.ranks()).containsKey("fault");
    assertThat(build.log()).doesNotContain("ASSERTION FAILED");
  }

  @Test
  void theNextForkStartsAfterATestHasDeletedAllOfOurs() {
    Project project =
        Project.of("shop", "shop-tests", "tidy").surefire("<reuseForks>false</reuseForks>");

    project
        .mvn("test", "-Dtest=CleaningTest,FareTest#few")
        .succeeded()
        .counts(2, 0, 0, 0)
        .warns("nothing-recorded");
  }

  @Test
  @Tag("matrix")
  void aSecondBuildInTheSameCheckoutLeavesTheFirstItsAgent() throws Exception {
    Project project =
        Project.of("shop", "shop-tests", "tidy")
            .surefire(
                "<reuseForks>false</reuseForks><tempDir>${temp}</tempDir><reportsDirectory>target/${temp}-reports</reportsDirectory>");
    CompletableFuture<Build> first =
        project.start("test", "-Dtemp=one", "-Dtest=AwaitingTest,FareTest");
    project.await("../waiting", 0, first);

    project.mvn("surefire:test", "-Dtemp=two", "-Dtest=FareTest#single").succeeded();
    project.write("../go", "");

    first.get().failed().counts(3, 1, 0, 0).blamesTheFault().warns();
  }

  private static String orderIn(Build build) {
    return build
        .succeeded()
        .log()
        .lines()
        .filter(line -> line.startsWith("OBS"))
        .findFirst()
        .orElseThrow();
  }
}
