package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SliceIT {
  static final String[] LIBRARIES = {
    "org.junit.vintage:junit-vintage-engine:5.14.4",
    "org.assertj:assertj-core:3.27.7",
    "org.hamcrest:hamcrest:2.2",
    "org.mockito:mockito-core:5.20.0",
    "org.testng:testng:7.5.1"
  };

  @Test
  void aTraceThatStopsShortOfMainCodeIsToldBeforeTheLines() {
    Build build =
        criteria()
            .mvn("test", "-Dmaven.compiler.release=17", "-Dtest=*Test#onlyTestCode+jupiter")
            .failed()
            .warns();
    assertThat(build.log())
        .containsSubsequence(
            "could not follow what went wrong in JupiterTest.onlyTestCode",
            "JupiterTest.java:",
            "1.  at ");
  }

  /** The engine's own program, which fails in each way that the tracer knows. */
  static Project criteria() {
    return Project.of("../../pafl-engine/src/test/resources/programs/criteria").dependOn(LIBRARIES);
  }

  @Test
  void pruningKeepsWhatACorrectOutputDoesNotPin() {
    Build build = Project.of("confidence").mvn("test").failed().warns();
    assertThat(build.kinds("fault")).contains("backward-slice", "pruned-slice");
    assertThat(build.kinds("c")).contains("backward-slice", "pruned-slice");
    assertThat(build.kinds("offset")).contains("backward-slice").doesNotContain("pruned-slice");
    assertThat(build.sliceKinds("b")).containsExactly("outside-slice");
    assertThat(build.ranks().get("fault")).isLessThan(build.ranks().get("offset"));
    assertThat(build.ranks().get("offset")).isLessThan(build.ranks().get("b"));
  }

  @Test
  void theChainOfTheWrongValueIsShownAndKept() {
    Project shop = Project.shop();
    Build build = shop.mvn("test").explainsTheShop();
    assertThat(build.log()).containsPattern("Fare.java:9 +total = 80");
    assertThat(build.ranking().at("/failures/0/slice/chain").findValuesAsText("location"))
        .containsExactly("FareTest.java:20", "Fare.java:11", "Fare.java:9");
    String ranking = shop.read(Build.RANKING);
    assertThat(shop.mvn("pafl:report").succeeded().log()).doesNotContain("tracing", "Tests run");
    assertThat(shop.read(Build.RANKING)).isEqualTo(ranking);

    shop.write("target/pafl/surefire-default-test.1.trace", "damaged");
    Build damaged = shop.mvn("pafl:report").succeeded().warns("damaged-trace").blamesTheFault();
    assertThat(damaged.sliceKinds("fault")).isEmpty();
  }

  @Test
  @Tag("matrix")
  void valuesCanBeLeftOutOfEverything() throws IOException {
    Project project = Project.of("secrets").dependOn(LIBRARIES[0]);
    assertThat(project.mvn("test").failed().warns().written()).contains("HUNTER2");
    Build build =
        project.mvn("test", "-Dtest=LoginTest#keeps*", "-Dpafl.values=false").failed().warns();
    assertThat(build.log()).contains("Reused from earlier runs");
    assertThat(build.kinds("fault")).contains("pruned-slice");
    assertThat(build.written()).doesNotContainIgnoringCase("hunter2");
  }

  @Test
  @Tag("matrix")
  void aFailureThatDoesNotRepeatIsFlakyAndKeepsItsLines() {
    Build build = Project.of("shop", "traced").mvn("test", "-Dtest=OnceTest").failed();
    assertThat(build.warns().sliceKinds("fault")).isEmpty();
    assertThat(build.causes()).singleElement().asString().startsWith("flaky ");
  }

  @Test
  void aTraceThatOutlastsTheBudgetIsNamed() {
    Build build =
        Project.of("shop", "traced").mvn("test", "-Dtest=SlowTest", "-Dpafl.budget=6").failed();
    assertThat(build.warns("budget-exhausted").sliceKinds("fault")).isEmpty();
  }

  @Test
  void aLongTraceIsWaitedForWithinTheBudget() throws Exception {
    Project project = Project.of("shop", "traced");
    CompletableFuture<Build> build = project.start("test", "-Dtest=SlowTest");

    project.awaitLog("PAFL: tracing 1 failing test.", build);
    project.write("../go", "");

    assertThat(build.get().failed().warns().sliceKinds("fault")).contains("backward-slice");
  }

  @Test
  @Tag("matrix")
  void aTraceThatReachesItsCapIsSlicedFromWhatIsKept() {
    Build build =
        Project.of("shop", "traced")
            .environment("MAVEN_OPTS", "-Xmx96m")
            .mvn("test", "-Dtest=LongTest")
            .failed();
    assertThat(build.warns("partial-trace").kinds("fault")).contains("backward-slice");
    assertThat(build.ranking().at("/failures/0/slice/partial").asBoolean()).isTrue();
  }
}
