package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each stage fails in turn, and the build ends as it does without the plugin. */
class NeverHarmIT {
  private static Build likePlain(Project project, String... options) {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("test", "-DwithoutPlugin"));
    Build plain = project.mvn(arguments.toArray(String[]::new));
    return project
        .mvn(arguments.subList(0, options.length + 1).toArray(String[]::new))
        .failed()
        .isLike(plain);
  }

  /** The shop, with a shell script between Surefire and its JVM. */
  private static Project wrapped(String script) {
    Project project = Project.shop();
    project.write(
        "bin/java",
        "#!/bin/sh\n"
            + script
            + "\nexec '"
            + System.getProperty("java.home")
            + "/bin/java' \"$@\"\n");
    assertThat(project.path("bin/java").toFile().setExecutable(true)).isTrue();
    return project.surefire("<jvm>${project.basedir}/bin/java</jvm>");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theAgentCannotStart() {
    likePlain(wrapped("rm -f target/pafl/*/agent.settings"))
        .counts(2, 1, 0, 0)
        .warns("agent-failed");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  @Tag("matrix")
  void theDiskFillsUpAndCutsTheRecordingOff() {
    likePlain(wrapped("ulimit -f 1")).counts(2, 1, 0, 0).warns("damaged-recording");
  }

  @Test
  void aClassCannotBeInstrumented() {
    Project project =
        Project.shop()
            .write(
                "src/test/java/shop/IsolatedTest.java",
                """
                package shop;
                import java.net.*;
                class IsolatedTest {
                  @org.junit.jupiter.api.Test void inALoaderThatHidesUnknownPackages() throws Exception {
                    URL[] classes = {Fare.class.getProtectionDomain().getCodeSource().getLocation()};
                    new URLClassLoader(classes, null) {
                      @Override public Class<?> loadClass(String name) throws ClassNotFoundException {
                        return name.startsWith("java.") ? super.loadClass(name) : findClass(name);
                      }
                    }.loadClass("shop.Fare").getMethod("total", int.class, int.class).invoke(null, 1, 1);
                  }
                }""");

    likePlain(project).counts(3, 1, 0, 0).blamesTheFault().warns("class-not-instrumented");
  }

  @Test
  @Tag("matrix")
  void aMethodIsTooLargeToInstrument() {
    Project project =
        Project.shop()
            .edit(
                "src/main/java/shop/Fare.java",
                "private Fare() {}",
                "private Fare() {} static int big(int x) {\n"
                    + "x++;\n".repeat(9000)
                    + "return x; }");

    assertThat(likePlain(project).blamesTheFault().warns("method-too-large").log())
        .contains("shop.Fare.big");
  }

  @Test
  void theRecordingCannotBeWritten() {
    likePlain(Project.shop().write("target/pafl", "a file in the way"))
        .counts(2, 1, 0, 0)
        .warns("cannot-write");
  }

  @Test
  void theReportCannotBeWritten() {
    Build build = likePlain(Project.shop().write("target/site", "a file in the way"));

    assertThat(build.printsWarnings("cannot-write").log())
        .contains("(Fare.java:9)")
        .doesNotContain("PAFL report");
  }

  @Test
  void theXmlIsMalformed() {
    likePlain(Project.of("shop", "shop-tests", "vandal"), "-Ddamage=xml")
        .counts(3, 1, 0, 0)
        .blamesTheFault()
        .warns("malformed-xml");
  }

  @Test
  void theEngineFails() {
    likePlain(Project.shop().sabotage("io/github/pafl/engine/internal/method/coverage/Pafl.class"))
        .counts(2, 1, 0, 0)
        .warns("internal-error");
  }

  @Test
  void evenTheWarningCannotBeLoaded() {
    Project shop =
        Project.shop()
            .sabotage("io/github/pafl/engine/internal/method/coverage/Pafl.class")
            .sabotage("io/github/pafl/engine/internal/warning/Warnings.class");

    assertThat(likePlain(shop).log()).containsOnlyOnce("PAFL: stopped, since it cannot load");
  }

  @Test
  @Tag("matrix")
  void aWriterFails() {
    Build build = likePlain(Project.shop().sabotage("gg/jte/output/StringOutput.class"));

    assertThat(build.printsWarnings("internal-error").log())
        .contains("writing the report", "(Fare.java:9)");
  }

  @Test
  @Tag("matrix")
  void aTestPrintsFiftyMegabytes() {
    flood("-Dprint=true", "128m");
  }

  @Test
  @Tag("matrix")
  void aTestFailsWithFiftyMegabytes() {
    // Surefire itself needs this much for the message.
    flood("-Dprint=false", "1500m");
  }

  private static void flood(String how, String heap) {
    Project project =
        Project.of("shop", "shop-tests", "noisy").environment("MAVEN_OPTS", "-Xmx" + heap);

    // The log goes nowhere, since Surefire repeats the text there.
    project
        .mvn(
            "test",
            how,
            "-Dmaven.test.redirectTestOutputToFile",
            "-Dorg.slf4j.simpleLogger.log.org.apache.maven.plugin.surefire=off")
        .failed()
        .counts(2, 2, 0, 0)
        .blamesTheFault()
        .warns();

    assertThat(project.path("target/surefire-reports/TEST-shop.NoisyTest.xml").toFile().length())
        .isGreaterThan(50_000_000);
    for (String file :
        List.of(
            Build.RANKING,
            "target/site/pafl/index.html",
            "target/pafl/surefire-default-test.pafl")) {
      assertThat(project.path(file).toFile().length()).as(file).isLessThan(100_000);
    }
  }
}
