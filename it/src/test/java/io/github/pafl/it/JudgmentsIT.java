package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class JudgmentsIT {
  private static final String FARE = "src/main/java/shop/Fare.java";

  @Test
  void judgedLinesLeaveTheRankingAndAreListedApart() {
    Project shop = Project.shop();
    Build build =
        shop.mvn(
                "test",
                "-Dpafl.depth=coverage",
                "-Dpafl.correct= shop\\Fare.java : 9 , Nowhere.java:3",
                "-Dpafl.faulty=" + shop.path(FARE) + ":7")
            .failed()
            .warns("unmatched-judgment");
    assertThat(build.ranking().get("lines").findValuesAsText("line"))
        .containsExactlyInAnyOrder("8", "11");
    assertThat(build.ranking().get("judged").findValuesAsText("judgment"))
        .containsExactly("correct", "faulty");
    assertThat(build.ranking().at("/feedback/dependence").asText()).isEqualTo("code");
    assertThat(build.log())
        .contains(
            "correct  Fare.java:9  total -= total / 5;",
            "Nowhere.java:3",
            "The candidates are " + FARE);
    assertThat(shop.read("target/site/pafl/index.html"))
        .contains("Judged lines", "total -= total / 5;");

    String ranking = shop.read(Build.RANKING);
    assertThat(shop.mvn("pafl:report", "-Dpafl.correct=Fare.java:10").failed().log())
        .contains("Fare.java:10, which is no ranked line", "Fare.java:9, Fare.java:11");
    assertThat(shop.read(Build.RANKING)).isEqualTo(ranking);
    assertThat(
            shop.mvn("pafl:report", "-Dpafl.correct=Fare.java:1-99", "-Dpafl.formula=hamann")
                .succeeded()
                .warns()
                .ranks())
        .isEmpty();
  }

  @Test
  void aChangedLineRises() throws Exception {
    Project shop = Project.shop();
    String source = shop.read(FARE);
    shop.edit(FARE, "return total;", "return total + 0;");
    for (String command :
        List.of(
            "init -q",
            "add src",
            "-c user.name=n -c user.email=e -c commit.gpgsign=false commit -qm first")) {
      assertThat(
              new ProcessBuilder(("git " + command).split(" "))
                  .directory(shop.path("").toFile())
                  .start()
                  .waitFor())
          .isZero();
    }
    Build build = shop.write(FARE, source).mvn("test", "-Dpafl.depth=coverage").failed().warns();
    assertThat(build.ranking().at("/lines/0/line").asInt()).isEqualTo(11);
    assertThat(build.ranking().get("lines").findValuesAsText("kind")).containsOnlyOnce("changed");
    assertThat(build.log())
        .contains("was changed and is not committed yet")
        .doesNotContain("Exception in thread");
  }
}
