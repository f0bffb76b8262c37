package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Builds in which something rewrites the classes, the tests are no methods, or the language is not
 * Java.
 */
@Tag("matrix")
class SetUpsIT {
  private static final String POSTAGE = "src/main/java/shop/Postage.java";
  private static final String MADE_UP =
      "(?s).*(aroundBody|invokeSuspend|anonfun|doCall|_closure|Postage\\$|COROUTINE|Continuation|label was|\\$result|\\$iv|_Collections|spock_).*";

  @ParameterizedTest
  @CsvSource({
    "aspectj, was 150",
    "aspectj-load-time, was 150",
    "coroutines-junit, was 150",
    "kotest, was 150",
    "spock, was 1[25]0",
    "jmockit, was 110",
    "groovy, was 270",
    "scala, ",
    "truth, was 150",
    "mockmvc, ",
    "micronaut, was 150"
  })
  void theFaultIsAmongTheFirstThreeWithAChainInTheTermsOfTheSource(String name, String wrongValue)
      throws IOException {
    Build build = Project.of(name).mvn("test").failed().warns();

    assertThat(build.ranks().get("fault")).isLessThanOrEqualTo(3);
    assertThat(build.kinds("fault")).contains("backward-slice");
    for (JsonNode failure : build.ranking().get("failures")) {
      List<String> chain = failure.get("slice").get("chain").findValuesAsText("text");
      assertThat(failure.get("slice").get("criterion").asText())
          .isEqualTo(wrongValue == null ? "check" : "value");
      assertThat(chain)
          .hasSizeGreaterThan(2)
          .first()
          .asString()
          .containsPattern(Objects.toString(wrongValue, ""));
    }
    assertThat(
            String.join("\n", build.paflLines())
                + build.ranking().get("lines")
                + build
                    .project()
                    .read("target/site/pafl/run/0.js")
                    .replaceAll("\"files\".*?\"calls\"", "")
                + build.project().read("target/site/pafl/run/0-0.js"))
        .doesNotMatch(MADE_UP);
  }

  @Test
  void kotlinsInlineFunctionsAreTracedWhereTheyWereWritten() {
    Build build =
        Project.of("coroutines-junit")
            .edit(
                "src/main/kotlin/shop/Postage.kt",
                "val steps = extra / 100 //@fault",
                "val steps = listOf(extra).map { started(it) }.first()")
            .edit(
                "src/main/kotlin/shop/Postage.kt",
                "class Postage {",
                "inline fun started(grams: Int): Int {\n    return grams / 100 //@fault\n}\n\nclass Postage {")
            .mvn("test")
            .failed()
            .warns();

    assertThat(build.kinds("fault")).contains("backward-slice");
    assertThat(
            build.ranking().get("failures")
                + build.project().read("target/site/pafl/run/0.js")
                + build.project().read("target/site/pafl/run/0-0.js"))
        .doesNotMatch(MADE_UP);
  }

  @ParameterizedTest
  @CsvSource({
    "kotest, src/test/kotlin/shop/PostageTest.kt, 'Postage().cents(500, false)', 'Postage().cents(500, false).also { System.getProperty(\"sun.java.command\").let { if (\"Rerun\" in it) System.exit(1) } }'",
    "spock, src/test/groovy/shop/PostageSpec.groovy, 'postage.cents(grams, abroad)', '(grams < 650 && System.getProperty(\"sun.java.command\").contains(\"Rerun\") ? System.exit(1) : postage.cents(grams, abroad))'"
  })
  void onlyTheFailuresRunAgain(String name, String file, String call, String exitsInASecondRun) {
    Build build = Project.of(name).edit(file, call, exitsInASecondRun).mvn("test").failed().warns();

    assertThat(build.ranking().get("failures")).allMatch(failure -> failure.has("slice"));
  }

  @Test
  void aRelocatedClassIsRankedAndTracedAsItWasCompiled() {
    Build build =
        Project.of("shade-relocated").mvn("verify", "-Dpafl.rerunIncludes=*IT").failed().warns();

    assertThat(build.ranks().get("fault")).isLessThanOrEqualTo(3);
    assertThat(build.line("fault").get("class").asText()).isEqualTo("shop.util.Steps");
    assertThat(build.kinds("fault")).contains("backward-slice");
  }

  @Test
  void aSiblingsShadedJarHasOnlyItsOwnClassesRanked() {
    Project project = Project.of("shade-relocated");
    String pom = project.read("pom.xml");
    for (String file : List.of("Postage.java", "util/Steps.java")) {
      project.write("core/src/main/java/shop/" + file, project.read("src/main/java/shop/" + file));
    }
    Build build =
        project
            .write("core/pom.xml", pom)
            .write(
                "app/src/test/java/shop/PostageTest.java",
                project
                    .read("src/test/java/shop/PostageIT.java")
                    .replace("PostageIT", "PostageTest"))
            .write(
                "app/pom.xml",
                pom.replace("<artifactId>shade<", "<artifactId>app<")
                    .replaceFirst(
                        "(?s)org.apache.commons</groupId>.*?</version>",
                        "shop</groupId><artifactId>shade</artifactId><version>1</version>"))
            .write(
                "pom.xml",
                "<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging><modules><module>core</module><module>app</module></modules></project>")
            .mvn("package")
            .failed()
            .warns();

    assertThat(build.ranking().get("lines").findValuesAsText("class"))
        .containsOnly("shop.Postage", "shop.util.Steps");
    assertThat(build.kinds("fault")).contains("backward-slice");
  }

  @Test
  void quarkusIsTracedInSeveralClasses() {
    Project project = Project.of("quarkus");
    project.write(
        "src/test/java/shop/OtherTest.java",
        project.read("src/test/java/shop/CounterTest.java").replace("CounterTest", "OtherTest"));

    Build build = project.mvn("test").failed().warns();

    assertThat(build.ranking().get("failures"))
        .hasSize(2)
        .allMatch(failure -> failure.has("slice"));
    assertThat(build.ranks().get("fault")).isLessThanOrEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"quarkus", "micronaut"})
  void aChangeIsUndone(String name) {
    Build build =
        Project.of(name)
            .edit(POSTAGE, "extra / 100", "(extra + 99) / 100")
            .commit("Charge by weight")
            .edit(POSTAGE, "(extra + 99) / 100", "extra / 100")
            .edit(POSTAGE, "base *= 2", "base += base")
            .mvn("test")
            .failed()
            .warns();

    assertThat(build.causes()).singleElement().asString().matches("change .* Postage.java:9");
    assertThat(build.ranking().get("lead").asText()).isEqualTo("checked");
  }

  @Test
  void archUnitsMessageNamesTheLine() {
    assertThat(Project.of("archunit").mvn("test").failed().causes())
        .containsExactly("named? [quiet] Postage.java:13");
  }

  @Test
  void anotherRunnerGetsOneLine() {
    assertThat(
            Project.of("scalatest").mvn("test").failed().printsWarnings("other-runner").paflLines())
        .hasSize(1);
  }
}
