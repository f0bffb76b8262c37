package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesIT {
  private static final String FARE = "src/main/java/shop/Fare.java";

  static Project kotlin() {
    return Project.of("kotlin")
        .edit(
            "pom.xml",
            "</project>",
            """
                <dependencies><dependency><groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-stdlib</artifactId>
                <version>2.2.21</version></dependency></dependencies></project>""")
        .insert(
            "plugins",
            """
                <plugin><groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-maven-plugin</artifactId><version>2.2.21</version>
                <executions><execution><id>main</id><goals><goal>compile</goal></goals>
                <configuration><sourceDirs><sourceDir>src/main/kotlin</sourceDir></sourceDirs></configuration></execution>
                <execution><id>test</id><goals><goal>test-compile</goal></goals>
                <configuration><sourceDirs><sourceDir>src/test/kotlin</sourceDir></sourceDirs></configuration></execution>
                </executions></plugin>""");
  }

  @Test
  @Tag("matrix")
  void kotlinWithInlineFunctionsOutsideItsPackagesDirectory() {
    Build build = kotlin().mvn("test", "-Dkotlin.compiler.daemon=false");

    assertThat(build.failed().counts(1, 1, 0, 0).warns().coverage())
        .containsExactlyInAnyOrder("PASSED order sum total", "FAILED fault full order sum total");
    build.blamesTheFault();
    assertThat(build.line("fault").get("file").asText()).isEqualTo("src/main/kotlin/Fares.kt");
  }

  @Test
  @Tag("matrix")
  void lomboksGeneratedCodeIsNotRanked() {
    Build build =
        Project.of("lombok")
            .edit(
                "pom.xml",
                "</project>",
                """
                <dependencies><dependency><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId>
                <version>1.18.42</version><scope>provided</scope></dependency></dependencies></project>""")
            .mvn("test", "-Dmaven.compiler.proc=full");

    assertThat(build.failed().warns().ranks()).containsOnlyKeys("fault");
  }

  @ParameterizedTest
  @ValueSource(strings = {"target/generated-sources/fares", "src/second/java"})
  @Tag("matrix")
  void generatedSourcesAndASecondRoot(String root) {
    Project project = Project.shop();
    project
        .write(root + "/shop/Fare.java", project.read(FARE))
        .write(FARE, "")
        .insert(
            "plugins",
            """
            <plugin><groupId>org.codehaus.mojo</groupId><artifactId>build-helper-maven-plugin</artifactId><version>3.6.1</version>
            <executions><execution><goals><goal>add-source</goal></goals>
            <configuration><sources><source>%s</source></sources></configuration></execution></executions></plugin>"""
                .formatted(root));
    assertThat(project.path(FARE).toFile().delete()).isTrue();

    assertThat(project.mvn("test").explainsTheShop().line("fault").get("file").asText())
        .isEqualTo(root + "/shop/Fare.java");
  }

  @ParameterizedTest
  @ValueSource(strings = {"with spaces", "a=b (1) [2]", "größe 日本"})
  @Tag("matrix")
  void awkwardPaths(String directory) {
    Project.named(directory, "shop", "shop-tests").mvn("test").explainsTheShop();
  }

  @Test
  @Tag("matrix")
  void aReRunUnderAnAwkwardPath() {
    RerunIT.checkRecordedAgain(
        Project.named("a=b (1) [2] größe", "steps", "parallel", "parallel-jupiter")
            .surefire(RerunIT.JUPITER_PARALLEL)
            .mvn("test"));
  }

  @Test
  void crlfAndTheDeclaredEncoding() {
    Project project = Project.shop();
    String source =
        project.read(FARE).replace("\n", "\r\n").replace("a tenth", "ein Zehntel für große Mengen");

    project
        .write(FARE, source.getBytes(StandardCharsets.ISO_8859_1))
        .edit("../parent/pom.xml", ">UTF-8<", ">ISO-8859-1<")
        .mvn("test")
        .explainsTheShop();

    assertThat(project.read("target/site/pafl/index.html")).contains("für große Mengen</code>");
  }
}
