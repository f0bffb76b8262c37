package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FrameworksIT {
  static final String JUNIT4 = "junit:junit:4.13.2";
  static final String TESTNG = "org.testng:testng:7.5.1";
  static final String VINTAGE = "org.junit.vintage:junit-vintage-engine:5.14.4";

  @Test
  void junit3() {
    Build build = Project.of("steps", "junit3").testWith("junit:junit:3.8.2").mvn("test");

    assertThat(build.failed().counts(1, 1, 0, 0).warns().coverage())
        .containsExactlyInAnyOrder(
            "PASSED a beforeEach constructor", "FAILED beforeEach broken constructor");
  }

  @Test
  void junit4RulesAndSuites() {
    checkJUnit4Fixtures(Project.of("steps", "junit4-fixtures").testWith(JUNIT4).mvn("test"));
  }

  @Test
  @Tag("matrix")
  void junit4RulesAndSuitesUnderVintage() {
    checkJUnit4Fixtures(Project.of("steps", "junit4-fixtures").testWith(VINTAGE).mvn("test"));
  }

  @Test
  @Tag("matrix")
  void junit6() {
    RecordingIT.checkJupiter(
        Project.of("steps", "junit5")
            .mvn("test", "-Djupiter.version=6.1.3", "-Dmaven.compiler.release=17"));
  }

  @Test
  void testNgWithDataProviders() {
    checkTestNg(Project.of("steps", "testng").testWith(TESTNG).mvn("test"));
  }

  @Test
  @Tag("matrix")
  void jupiterVintageAndJqwikInOneModule() {
    Build build =
        Project.of("steps", "junit5", "junit4", "junit3", "jqwik")
            .dependOn(VINTAGE, "net.jqwik:jqwik:1.9.3")
            .mvn("test");

    assertThat(build.failed().counts(10, 6, 4, 0).warns().coverage())
        .contains(
            "PASSED a b",
            "PASSED arguments b",
            "FAILED arguments broken",
            "FAILED beforeEach broken constructor",
            "PASSED c d",
            "FAILED broken rule");
    assertThat(build.evidence("broken"))
        .contains("run by 6 of 6 failing and 0 of 10 passing tests");
  }

  @Test
  @Tag("matrix")
  void testNgWithInheritedTestsInASuiteFile() {
    Build build =
        Project.of("steps", "testng-inherited")
            .testWith(TESTNG)
            .surefire("<suiteXmlFiles><file>suite.xml</file></suiteXmlFiles>")
            .mvn("test");

    assertThat(build.warns().coverage())
        .containsExactlyInAnyOrder("FAILED a beforeSuite broken", "PASSED b");
  }

  @Test
  @Tag("matrix")
  void junit3WithInheritedTestsUnderVintage() {
    assertThat(
            Project.of("steps", "junit3-inherited")
                .testWith(VINTAGE)
                .mvn("test")
                .warns()
                .coverage())
        .containsExactlyInAnyOrder("FAILED a broken", "PASSED b");
  }

  @Test
  void aJUnit4TestThatFailsTwiceIsOneFailure() {
    Build build =
        Project.of("steps", "junit4-twice").testWith(JUNIT4).mvn("test").counts(0, 2, 0, 0).warns();

    assertThat(build.evidence("broken")).contains("run by 1 of 1 failing and 0 of 0 passing tests");
  }

  static void checkJUnit4Fixtures(Build build) {
    assertThat(build.failed().counts(3, 1, 0, 0).warns().coverage())
        .containsExactlyInAnyOrder(
            "PASSED a beforeAll beforeSuite classRule constructor rule",
            "PASSED b beforeAll beforeSuite classRule constructor rule",
            "FAILED beforeSuite broken other",
            "PASSED beforeSuite c");
  }

  static void checkTestNg(Build build) {
    assertThat(build.failed().counts(3, 1, 1, 0).warns().coverage())
        .containsExactlyInAnyOrder(
            "PASSED a afterEach arguments beforeAll beforeEach beforeSuite constructor",
            "FAILED afterEach arguments beforeAll beforeEach beforeSuite broken constructor",
            "PASSED afterEach b beforeAll beforeEach beforeSuite constructor",
            "PASSED beforeSuite c other");
  }
}
