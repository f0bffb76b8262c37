package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * A variant of the base differs from today in all that has changed, and not only in its sources.
 */
class BaseIT {
  private static final String BUDGET = "-Dpafl.budget=280";

  private static String testThat(String name, String condition) {
    return "class %1$sTest { @org.junit.jupiter.api.Test void %1$s() { org.junit.jupiter.api.Assertions.assertTrue(%2$s); } }"
        .formatted(name, condition);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Tag("matrix")
  void aLostModeIsACauseAndItsPatchBringsItBack() {
    Project project =
        Project.of("module")
            .write("tool.sh", "echo\n")
            .write("src/main/java/Other.java", "class Other { int one = 1; }")
            .write(
                "src/test/java/runsTest.java",
                testThat("runs", "new java.io.File(\"tool.sh\").canExecute()"));
    project.path("tool.sh").toFile().setExecutable(true);
    project.commit("Add a tool").edit("src/main/java/Other.java", "1", "2");
    project.path("tool.sh").toFile().setExecutable(false, false);

    Build build = project.mvn("test", BUDGET).failed();

    assertThat(build.causes()).containsExactly("change [runs] tool.sh:1");
    assertThat(project.path("tool.sh").toFile().canExecute()).isFalse();
    project.git("apply", "target/site/pafl/cause-1.patch");
    assertThat(project.path("tool.sh")).isExecutable();
  }

  @Test
  @Tag("matrix")
  void todaysMavenConfigDoesNotOverrideTheOldOne() {
    Project project =
        Project.of("module")
            .write(".mvn/maven.config", "-Dlimit=10\n")
            .write("src/main/java/Other.java", "class Other {}")
            .write(
                "src/test/java/setTest.java",
                testThat("set", "Integer.getInteger(\"limit\") == 10"))
            .commit("Set a limit")
            .write(".mvn/maven.config", "-Dlimit=20\n");

    assertThat(project.mvn("test", BUDGET).failed().causes())
        .containsExactly("change [set] maven.config:1");
  }

  @Test
  @Tag("matrix")
  void aRemovedDependencyOnASiblingIsChecked() {
    String onExtra =
        "<dependency><groupId>io.github.pafl.it</groupId><artifactId>extra</artifactId><version>1</version></dependency>\n";
    Project project =
        Project.of("reactor")
            .write("extra/src/main/resources/hello.txt", "Hello")
            .write(
                "app/src/test/java/greetsTest.java",
                testThat("greets", "getClass().getResource(\"/hello.txt\") != null"))
            .edit("app/pom.xml", "<dependencies>\n", "<dependencies>\n" + onExtra)
            .commit("Greet")
            .edit("app/pom.xml", onExtra, "");

    Build build =
        project
            .mvn("test", "-Dtest=greetsTest", "-Dsurefire.failIfNoSpecifiedTests=false", BUDGET)
            .failed();

    assertThat(build.causes()).containsExactly("change [greets] pom.xml:12");
  }
}
