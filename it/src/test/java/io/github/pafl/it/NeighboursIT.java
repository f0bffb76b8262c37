package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class NeighboursIT {
  static final String JACOCO =
      """
      <plugin><groupId>org.jacoco</groupId><artifactId>jacoco-maven-plugin</artifactId><version>0.8.15</version>
      <executions><execution><goals><goal>prepare-agent</goal><goal>report</goal></goals></execution></executions>
      </plugin>""";

  /** The shop, whose passing tests fail unless the user's own argument arrives. */
  private static Project needingAnArgument() {
    return Project.shop()
        .edit(
            "src/test/java/shop/FareTest.java",
            "assertEquals(10, ",
            "assertEquals(Integer.getInteger(\"ten\"), ");
  }

  @Test
  void argLineAsALiteral() {
    needingAnArgument()
        .surefire("<argLine>-Dten=10\n -Xss1m</argLine>")
        .mvn("test")
        .explainsTheShop();
  }

  @Test
  void argLineAsAProperty() {
    needingAnArgument()
        .edit("../parent/pom.xml", "</properties>", "<argLine>-Dten=10</argLine></properties>")
        .mvn("test")
        .explainsTheShop();
  }

  @Test
  @Tag("matrix")
  void argLineOnTheCommandLine() {
    needingAnArgument().mvn("test", "-DargLine=-Dten=10").explainsTheShop();
  }

  @Test
  void jacocoKeepsItsNumbersWithLateReplacement() {
    Project project =
        needingAnArgument()
            .insert("plugins", JACOCO)
            .surefire("<argLine>@{argLine} -Dten=10</argLine>");
    Build plain = project.mvn("verify", "-Dmaven.test.failure.ignore", "-DwithoutPlugin");
    String numbers = project.read("target/site/jacoco/jacoco.csv");

    project
        .mvn("clean", "verify", "-Dmaven.test.failure.ignore")
        .isLike(plain)
        .counts(2, 1, 0, 0)
        .blamesTheFault()
        .warns();

    assertThat(project.read("target/site/jacoco/jacoco.csv"))
        .isEqualTo(numbers)
        .contains("Fare,0,15,0,2,0,4");
  }

  @Test
  void mockitosInlineMocks() {
    checkMocks(
        Project.of("shop", "mockito").dependOn("org.mockito:mockito-core:5.20.0").mvn("test"));
  }

  @Test
  @Tag("matrix")
  void mockitosAgent() {
    String jar =
        "${settings.localRepository}/org/mockito/mockito-core/5.20.0/mockito-core-5.20.0.jar";
    checkMocks(
        Project.of("shop", "mockito")
            .dependOn("org.mockito:mockito-core:5.20.0")
            .surefire("<argLine>\"-javaagent:" + jar + "\"</argLine>")
            .mvn("test"));
  }

  @Test
  @Tag("matrix")
  void aJvmWithFewModulesStillTakesTheAgent() {
    Project.of("shop", "shop-tests")
        .surefire(
            "<argLine>--limit-modules java.base,java.logging,java.management,java.xml</argLine>")
        .mvn("test")
        .failed()
        .blamesTheFault();
  }

  @Test
  @Tag("matrix")
  void aSharedSpringContextPreparesEveryTestThatUsesIt() {
    Build build =
        Project.of("spring")
            .edit(
                "pom.xml",
                "</project>",
                """
                <dependencies><dependency><groupId>org.springframework.boot</groupId>
                <artifactId>spring-boot-starter</artifactId><version>3.5.16</version></dependency></dependencies></project>""")
            .dependOn("org.springframework.boot:spring-boot-test:3.5.16")
            .mvn("test", "-Dmaven.compiler.release=17");

    assertThat(build.failed().blamesTheFault().warns().coverage())
        .containsExactly("PASSED app bean prices single", "FAILED app bean fault prices");
    assertThat(build.log()).containsOnlyOnce(":: Spring Boot ::");
  }

  private static void checkMocks(Build build) {
    assertThat(build.explainsTheShop().coverage())
        .containsExactly("PASSED ", "PASSED total", "FAILED fault total");
  }
}
