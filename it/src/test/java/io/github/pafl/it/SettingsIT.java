package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SettingsIT {
  @Test
  @Tag("matrix")
  void midRanksItsFaultSecondUnderPaflAndFourthUnderPlain() {
    Project mid = Project.of("mid");

    assertThat(mid.mvn("test", "-Dpafl.technique=pafl").failed().counts(6, 3, 0, 0).ranks())
        .isEqualTo(Map.of("b1", 2, "fault", 2, "b2", 3, "b3", 4, "b4", 5, "b6", 7, "b8", 7));
    assertThat(mid.mvn("test", "-Dpafl.technique=plain").ranks()).containsEntry("fault", 4);
  }

  @Test
  void formulasComeFromTheConfiguration() {
    Build build =
        Project.of("mid")
            .pafl("<technique>pafl</technique><formula>Tarantula</formula><depth>coverage</depth>")
            .mvn("test", "-Dpafl.extentFormula=sbi")
            .warns();

    assertThat(build.line("b2").get("score").asDouble()).isCloseTo(0.57, within(0.005));
    assertThat(build.ranks()).containsEntry("fault", 4);
    assertThat(build.ranking().get("extentFormula").asText()).isEqualTo("sbi");
  }

  @Test
  void aWrongValueFailsTheBuildBeforeAnyTest() {
    assertThat(Project.shop().mvn("test", "-Dpafl.technique=magic").failed().log())
        .contains("'magic' is not a valid technique", "combined, pafl, plain")
        .doesNotContain("Tests run");
  }

  @Test
  void skipTurnsEverythingOff() {
    Build build = Project.shop().mvn("test", "-Dpafl.skip").failed();

    assertThat(build.paflLines()).isEmpty();
    assertThat(build.project().path("target/pafl")).doesNotExist();
    assertThat(build.project().path("target/site")).doesNotExist();
  }

  @Test
  void configurationComesFromPluginManagementInAProfileOfTheParent() {
    Build build =
        Project.of("mid")
            .edit(
                "../parent/pom.xml",
                "</profiles>",
                """
        <profile><id>plain</id><build><pluginManagement><plugins><plugin><groupId>io.github.pafl</groupId>
        <artifactId>pafl-maven-plugin</artifactId><configuration><technique>plain</technique></configuration>
        </plugin></plugins></pluginManagement></build></profile></profiles>""")
            .mvn("test", "-Pplain");

    assertThat(build.ranks()).containsEntry("fault", 4);
  }

  @Test
  void includesAndExcludesChooseTheClasses() {
    Build build =
        Project.of("initializers")
            .pafl(
                "<includes><include>statics.*</include></includes><excludes><exclude>**/Rates.class</exclude></excludes>")
            .mvn("test");

    assertThat(build.warns().ranks()).containsOnlyKeys("fault");
  }
}
