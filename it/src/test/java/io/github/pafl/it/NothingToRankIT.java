package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Test;

class NothingToRankIT {
  private static final String TEST = "src/test/java/shop/FareTest.java";

  @Test
  void noTests() {
    Build build = Project.of("shop").mvn("test").succeeded();

    assertThat(build.paflLines()).singleElement().asString().contains("no tests ran");
    assertThat(build.project().path("target/pafl")).doesNotExist();
    assertThat(build.project().path("target/site")).doesNotExist();
  }

  @Test
  void theFailingTestRunsNoMainCode() {
    Build build = Project.shop().edit(TEST, "Fare.total(10, 10)", "80").mvn("test");

    assertThat(build.failed().warns("no-main-code").log())
        .contains("in the failing FareTest.bulk", "No lead for 1 failing test");
    assertThat(build.ranking().get("lead").asText()).isEqualTo("none");
    assertThat(build.ranks()).isEmpty();
  }

  @Test
  void classesWithoutLineNumbers() {
    Build build =
        Project.shop()
            .insert(
                "plugins",
                """
                <plugin><artifactId>maven-compiler-plugin</artifactId><configuration>
                <debug>false</debug><compilerArgs><arg>-g:none</arg></compilerArgs>
                </configuration></plugin>""")
            .mvn("test");

    assertThat(build.failed().counts(2, 1, 0, 0).warns("no-line-numbers").log())
        .contains("no line numbers in shop.Fare", "-g:none")
        .doesNotContain("No lead");
  }

  @Test
  void aDamagedRecording() {
    Build build = Project.of("shop", "shop-tests", "vandal").mvn("test", "-Ddamage=journal");

    assertThat(build.failed().counts(3, 1, 0, 0).warns("damaged-recording").paflLines()).hasSize(1);
  }
}
