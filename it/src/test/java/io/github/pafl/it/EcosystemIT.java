package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.LargeProject;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class EcosystemIT {
  private static Project withSite(Project project) {
    return project.insert(
        "managed",
        """
        <plugin><artifactId>maven-site-plugin</artifactId><version>3.21.0</version></plugin>
        <plugin><artifactId>maven-project-info-reports-plugin</artifactId><version>3.9.0</version></plugin>""");
  }

  @Test
  @Tag("matrix")
  void theSiteListsTheReportInItsSkinAndRunsNoTest() {
    Project shop = withSite(Project.shop());
    shop.mvn("site").succeeded();
    assertThat(shop.read("target/site/pafl.html")).contains("There is no recording", "watch test");
    shop.mvn("test", "-Dpafl.technique=plain").explainsTheShop();
    String ofTheBuild = shop.read(Build.RANKING);

    assertThat(shop.mvn("site").succeeded().log()).doesNotContain("Tests run");

    assertThat(shop.read("target/site/project-reports.html")).contains("pafl.html");
    assertThat(shop.read("target/site/pafl.html"))
        .contains("Fare.java:9", "pafl/index.html", "Project Information", "site.css");
    assertThat(shop.read(Build.RANKING)).isEqualTo(ofTheBuild);
  }

  @Test
  void sarifsPathsAreRelativeToTheRepository() {
    Project shop =
        Project.named("a module", "shop", "shop-tests").write("../.git", "gitdir: elsewhere");

    var results = shop.mvn("test").explainsTheShop().sarif().at("/runs/0/results");

    assertThat(results.findValuesAsText("level"))
        .startsWith("warning", "note")
        .containsOnlyOnce("warning");
    assertThat(results.get(0).at("/locations/0/physicalLocation/artifactLocation/uri").asText())
        .isEqualTo("a%20module/src/main/java/shop/Fare.java");
    assertThat(results.get(0).at("/locations/0/physicalLocation/region/startLine").asInt())
        .isEqualTo(9);
    assertThat(shop.read("target/site/pafl/summary.md"))
        .containsSubsequence(
            "1 failing test",
            "The first line leads, but it is still a guess.",
            "`src/main/java/shop/Fare.java:9`",
            "`FareTest.bulk`");
  }

  @Test
  void weakEvidenceIsCalledWeak() {
    Project shop = Project.shop();
    shop.mvn("test", "-Dtest=FareTest#bulk").failed();

    for (String file : List.of("index.html", "summary.md")) {
      assertThat(shop.read("target/site/pafl/" + file))
          .contains("Weak evidence", "No passing test ran any of these lines");
    }
  }

  @Test
  @Tag("matrix")
  void aLargeReportStaysSmall() throws IOException {
    Project large = LargeProject.create();

    Build build = large.environment("MAVEN_OPTS", "-Xmx512m").mvn("pafl:report").succeeded();

    assertThat(build.ranking().get("lines")).hasSize(5_000);
    assertThat(Files.size(large.path("target/site/pafl/index.html"))).isLessThan(1_000_000);
    assertThat(Files.size(large.path("target/site/pafl/summary.md"))).isLessThan(65_536);
    try (Stream<Path> files = Files.walk(large.path("target/site/pafl"))) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(10_000_000);
    }
    // Its data is large enough to be compressed.
    assertThat(large.read("target/site/pafl/debug-data.js")).startsWith("var paflData = \"");
    try (Browser browser = new Browser().open(large.path("target/site/pafl/debug.html").toUri())) {
      assertThat(browser.texts("#suspects .place")).hasSize(30);
      assertThat(browser.find("#status").getText()).isEqualTo("5000 left");
    }
  }
}
