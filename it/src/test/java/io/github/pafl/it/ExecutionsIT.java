package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExecutionsIT {
  private static final String TEST = "src/test/java/shop/FareTest.java";
  private static final String FAILSAFE =
      """
      <plugin><artifactId>maven-failsafe-plugin</artifactId><executions><execution>
      <goals><goal>integration-test</goal><goal>verify</goal></goals>
      </execution></executions></plugin>""";

  /** The shop, with its failing test moved to a class of the given name. */
  private static Project split(String failingClass) {
    Project shop = Project.shop();
    String source = shop.read(TEST);
    return shop.edit(TEST, "@Test\n  void bulk", "void bulk")
        .write(
            "src/test/java/shop/" + failingClass + ".java",
            source
                .replace("FareTest", failingClass)
                .replaceAll("@Test(\\s+void (single|few))", "$1"));
  }

  @Test
  void surefireAndFailsafeMakeOneRanking() {
    Build build = split("BulkIT").insert("plugins", FAILSAFE).mvn("verify").explainsTheShop();

    assertThat(build.project().path("target/pafl").toFile().list())
        .containsExactlyInAnyOrder("surefire-default-test.pafl", "failsafe-default.pafl");
  }

  @Test
  void integrationTestsRunAgainOnlyWhenAskedFor() {
    Project project = split("BulkIT").insert("plugins", FAILSAFE);

    assertThat(project.mvn("verify", "-DforkCount=0").failed().warns("no-fork").ranks()).isEmpty();
    project.mvn("verify", "-DforkCount=0", "-Dpafl.rerunIncludes=*Test,*IT").explainsTheShop();
  }

  @Test
  @Tag("matrix")
  void severalExecutionsIntoOneDirectory() {
    split("BulkCheck")
        .insert(
            "plugins",
            """
            <plugin><artifactId>maven-surefire-plugin</artifactId><executions><execution><id>checks</id>
            <goals><goal>test</goal></goals><configuration><includes><include>*Check</include></includes>
            <reportNameSuffix>checks</reportNameSuffix></configuration></execution></executions></plugin>""")
        .mvn("test")
        .explainsTheShop();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-DforkCount=2",
        "-DreuseForks=false",
        "-DdisableXmlReport",
        "-Dsurefire.useSystemClassLoader=false"
      })
  @Tag("matrix")
  void forksAndReports(String option) {
    split("BulkTest").mvn("test", option).explainsTheShop();
  }

  @Test
  @Tag("matrix")
  void aSecondBuildCountsOnlyItsOwnTests() {
    Project project = split("BulkTest");
    project.mvn("test").explainsTheShop();

    Build second = project.mvn("test", "-Dtest=FareTest#few").succeeded().counts(1, 0, 0, 0);

    assertThat(second.ranks()).isEmpty();
    assertThat(project.path("target/surefire-reports/TEST-shop.BulkTest.xml")).exists();
  }

  @Test
  @Tag("matrix")
  void aTestJvmFromAToolchain() {
    throughToolchain(Project.shop(), System.getProperty("java.home")).explainsTheShop();
  }

  static Build throughToolchain(Project project, String jdk) {
    Build build =
        project
            .write(
                "toolchains.xml",
                """
                <toolchains><toolchain><type>jdk</type><provides><id>tests</id></provides>
                <configuration><jdkHome>%s</jdkHome></configuration></toolchain></toolchains>"""
                    .formatted(jdk))
            .surefire("<jdkToolchain><id>tests</id></jdkToolchain>")
            .mvn("test", "-t", "toolchains.xml");
    assertThat(build.log()).contains("Toolchain in maven-surefire-plugin");
    return build;
  }
}
