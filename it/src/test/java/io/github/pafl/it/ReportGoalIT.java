package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ReportGoalIT {
  static final String REPORT = "io.github.pafl:pafl-maven-plugin:0.1.0:report";
  private static final String FARE = "src/main/java/shop/Fare.java";

  @Test
  void ranksAReactorsRecordingsAgainAndRunsNoTest() {
    Project reactor = Project.of("reactor");
    reactor.mvn("test").failed();
    String ofTheBuild = reactor.read(Build.RANKING);

    Build other = reactor.mvn(REPORT, "-Dpafl.technique=plain", "-Dpafl.formula=D*").succeeded();

    assertThat(other.blamesTheFault().line("fault").get("score").asDouble())
        .isEqualTo(Double.MAX_VALUE);
    assertThat(other.log()).doesNotContain("Tests run");
    reactor.mvn(REPORT).succeeded();
    assertThat(reactor.read(Build.RANKING)).isEqualTo(ofTheBuild);
  }

  @Test
  @Tag("matrix")
  void changedSourcesAndClassesAreNamedAndNotShown() {
    Project project = Project.of("shop", "two-bugs");
    project.mvn("test");
    String source = project.read(FARE);

    Build edited =
        project.write(FARE, "\n\n" + source).mvn(REPORT).succeeded().warns("stale-recording");

    assertThat(edited.log()).contains("shop/Fare.java changed").doesNotContain("(Fare.java:");
    assertThat(edited.ranks()).containsKey("second");

    project.mvn("compile").succeeded();
    project.write(FARE, source).mvn(REPORT).succeeded().warns("stale-recording");
  }

  @Test
  void aMissingOrDamagedRecordingIsAClearErrorThatLeavesTheReport() {
    Project shop = Project.shop();
    assertThat(shop.mvn(REPORT).failed().log()).contains("There is no recording", "watch test");
    shop.mvn("test");
    String before = shop.read(Build.RANKING);

    Build damaged =
        shop.write("target/pafl/surefire-default-test.pafl", "PAFL\0\0\0\1").mvn(REPORT).failed();

    assertThat(damaged.log())
        .contains("surefire-default-test.pafl: it is cut off. Run the tests again.");
    assertThat(shop.read(Build.RANKING)).isEqualTo(before);
  }

  @Test
  @Tag("matrix")
  void gzoltarsFormatIsWrittenAndReadWithoutAPom() {
    Project shop = Project.shop();
    shop.mvn("test");
    Map<String, Integer> ranks =
        shop.mvn(REPORT, "-Dpafl.exportGzoltar=sfl/txt", "-Dpafl.technique=pafl")
            .succeeded()
            .ranks();

    assertThat(shop.read("sfl/txt/spectra.csv").lines())
        .containsExactly(
            "name",
            "shop$Fare#total(int,int):7",
            "shop$Fare#total(int,int):8",
            "shop$Fare#total(int,int):9",
            "shop$Fare#total(int,int):11");
    assertThat(shop.read("sfl/txt/matrix.txt").lines())
        .containsExactlyInAnyOrder("1 1 0 1 +", "1 1 0 1 +", "1 1 1 1 -");
    assertThat(shop.read("sfl/txt/tests.csv"))
        .contains(
            "\nshop.FareTest#few,PASS,0,\n",
            "#bulk,FAIL,0,org.opentest4j.AssertionFailedError: expected");
    assertThat(shop.read("sfl/txt/ochiai.ranking.csv"))
        .startsWith("name;suspiciousness_value\nshop$Fare#total(int,int):9;1.0\n");

    assertThat(shop.path("pom.xml").toFile().delete()).isTrue();
    assertThat(
            shop.mvn(REPORT, "-Dpafl.gzoltar=sfl/txt")
                .succeeded()
                .counts(2, 1, 0, 0)
                .warns()
                .ranks())
        .isEqualTo(ranks);
  }

  @Test
  @Tag("matrix")
  void stockJacocoSessionsAreRankedWithTheirCaveat() {
    Project project =
        Project.of("shop", "two-bugs", "jacoco-sessions").insert("plugins", NeighboursIT.JACOCO);
    project
        .mvn("test", "-DwithoutPlugin", "-Djunit.jupiter.extensions.autodetection.enabled=true")
        .failed();

    Build build =
        project.mvn(
            REPORT,
            "-Dpafl.execFiles=target/jacoco.exec",
            "-Dpafl.xmlReports=target/surefire-reports");

    assertThat(build.succeeded().counts(9, 5, 0, 0).warns("approximate-coverage").log())
        .contains("misses lines that throw");
    assertThat(build.runBy("fault")).isEqualTo("run by 3 of 5 failing and 0 of 9 passing tests");
    assertThat(build.runBy("second")).isEqualTo("run by 2 of 5 failing and 0 of 9 passing tests");

    project.mvn("clean", "test", "-DwithoutPlugin");
    assertThat(
            project
                .mvn(REPORT, "-Dpafl.execFiles=target", "-Dpafl.xmlReports=target/surefire-reports")
                .failed()
                .log())
        .contains("Each test needs a session with the id Class#method");
  }
}
