package io.github.pafl.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The wide matrix, behind the profile {@code matrix}. */
@Tag("matrix")
class VersionMatrixIT {
  static Stream<String> surefires() {
    return Stream.of("2.22.2", "3.2.5", "3.5.4", "3.5.6", "3.6.1");
  }

  static Stream<Path> mavens() {
    return Arrays.stream(new File("target/mavens").listFiles())
        .map(f -> f.toPath().toAbsolutePath())
        .sorted();
  }

  static Stream<String> jdks() {
    return Arrays.stream(System.getProperty("it.jdks", System.getProperty("java.home")).split(","));
  }

  @ParameterizedTest
  @MethodSource("surefires")
  void jupiter(String version) {
    RecordingIT.checkJupiter(Project.of("steps", "junit5").mvn(surefire(version)));
    AttributionIT.checkJupiterFixtures(
        Project.of("steps", "jupiter-fixtures").mvn(surefire(version)));
  }

  @ParameterizedTest
  @MethodSource("surefires")
  void junit4(String version) {
    RecordingIT.checkJUnit4(
        Project.of("steps", "junit4").testWith(FrameworksIT.JUNIT4).mvn(surefire(version)));
    FrameworksIT.checkJUnit4Fixtures(
        Project.of("steps", "junit4-fixtures")
            .testWith(FrameworksIT.JUNIT4)
            .mvn(surefire(version)));
  }

  @ParameterizedTest
  @MethodSource("surefires")
  void testNg(String version) {
    FrameworksIT.checkTestNg(
        Project.of("steps", "testng").testWith(FrameworksIT.TESTNG).mvn(surefire(version)));
  }

  @ParameterizedTest
  @MethodSource("surefires")
  void reRuns(String version) {
    RerunIT.checkRecordedAgain(RerunIT.jupiter().mvn(surefire(version)));
    RerunIT.checkRecordedAgain(RerunIT.junit4().mvn(surefire(version)));
    RecordingIT.checkJupiter(Project.of("steps", "junit5").mvn(surefire(version, 0)));
  }

  @ParameterizedTest
  @MethodSource("mavens")
  void maven(Path home) {
    Project shop = Project.shop().maven(home);
    Build plain = shop.mvn("verify", "-DwithoutPlugin");
    shop.mvn("verify").isLike(plain).explainsTheShop();
    shop.mvn("-DwithoutPlugin", FailingBuildIT.WATCH, "verify").explainsTheShop();
    shop.mvn("test", "-DforkCount=0").explainsTheShop();
    ReactorIT.check(Project.of("reactor").maven(home).mvn("clean", "verify", "-fae", "-T2"), 2, 1);
  }

  @ParameterizedTest
  @MethodSource("mavens")
  void mavensDefaultSurefire(Path home) {
    Project project = Project.of("steps", "junit4").testWith(FrameworksIT.JUNIT4).maven(home);
    String pom = project.read("../parent/pom.xml");
    project.write(
        "../parent/pom.xml",
        pom.replaceFirst("(?s)<plugin>\\s*<artifactId>maven-surefire-plugin.*?</plugin>", ""));

    RecordingIT.checkJUnit4(project.mvn("test"));
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void testJvm(String jdk) throws IOException {
    ExecutionsIT.throughToolchain(Project.shop(), jdk).explainsTheShop();
    String jvm = "-Djvm=" + Path.of(jdk, "bin", "java");
    RerunIT.checkRecordedAgain(RerunIT.jupiter().mvn("test", jvm));
    PerturbIT.checkReckless(jvm);
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void mavensOwnJvmAndItsClassFiles(String jdk) throws IOException {
    Process java = new ProcessBuilder(Path.of(jdk, "bin", "java").toString(), "-version").start();
    Matcher version =
        Pattern.compile("version \"(\\d+)")
            .matcher(new String(java.getErrorStream().readAllBytes(), UTF_8));
    assertThat(version.find()).isTrue();
    if (Integer.parseInt(version.group(1)) < 17) {
      Project project = Project.shop().environment("JAVA_HOME", jdk).environment("MAVEN_OPTS", "");
      Build plain = project.mvn("test", "-DwithoutPlugin", "-Dmaven.compiler.release=8");
      assertThat(project.mvn("test", "-Dmaven.compiler.release=8").isLike(plain).log())
          .contains("Tests run: 3")
          .containsOnlyOnce("PAFL is off in this build");
      return;
    }

    Project.shop()
        .environment("JAVA_HOME", jdk)
        .mvn("test", "-Dmaven.compiler.release=" + version.group(1))
        .explainsTheShop();
  }

  private static String[] surefire(String version) {
    return surefire(version, 1);
  }

  private static String[] surefire(String version, int forks) {
    // Surefire 2 brings a launcher of its own, which finds no tests of a recent Jupiter.
    String jupiter = version.startsWith("2.") ? "5.9.3" : "5.14.4";
    return new String[] {
      "test",
      "-Dsurefire.version=" + version,
      "-Djupiter.version=" + jupiter,
      "-DforkCount=" + forks
    };
  }
}
