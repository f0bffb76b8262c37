package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ReactorIT {
  static void check(Build build, int passed, int skipped) {
    build.failed().counts(passed, 1, skipped, 0).blamesTheFault().warns();
    assertThat(build.line("fault").get("file").asText())
        .isEqualTo("core/src/main/java/core/Fare.java");
    assertThat(build.runBy("basket"))
        .isEqualTo("run by 1 of 1 failing and 1 of " + passed + " passing tests");
    assertThat(build.project().path("app/target/site")).doesNotExist();
  }

  @Test
  void oneReportForAFaultInAnotherModule() {
    check(Project.of("reactor").mvn("test"), 2, 0);
  }

  @Test
  @Tag("matrix")
  void failAtEndInParallelWithSiblingsAsJars() {
    Project reactor = Project.of("reactor");
    Build plain = reactor.mvn("clean", "verify", "-fae", "-DwithoutPlugin");
    check(reactor.mvn("clean", "verify", "-fae").isLike(plain), 2, 1);
    assertThat(reactor.path("core/target/core-1.jar")).exists();
    String serial = reactor.read(Build.RANKING);

    check(reactor.mvn("clean", "verify", "-fae", "-T3"), 2, 1);

    assertThat(reactor.read(Build.RANKING)).isEqualTo(serial);
  }

  @Test
  @Tag("matrix")
  void aModuleWithThoseThatItNeeds() {
    check(Project.of("reactor").mvn("test", "-pl", "app", "-am"), 2, 0);
  }

  @Test
  @Tag("matrix")
  void anInstalledSiblingIsRankedOnlyWhileItsSourceMatches() {
    // Under a name that no other build uses, since they share the repository.
    Project reactor =
        Project.of("reactor")
            .edit("core/pom.xml", ">core<", ">installed<")
            .edit("app/pom.xml", ">core<", ">installed<");
    reactor.edit("pom.xml", "<module>core", "<module>../parent</module><module>core");
    reactor.mvn("install", "-pl", "core", "-am").succeeded();

    check(reactor.mvn("test", "-pl", "app"), 1, 0);
    check(reactor.mvn("test", "-rf", ":app"), 1, 0);

    reactor.edit("core/src/main/java/core/Fare.java", "package core;", "package core;\n\n");
    assertThat(reactor.mvn("test", "-pl", "app").failed().warns("stale-classes").ranks())
        .containsOnlyKeys("basket");
  }

  @Test
  void theModulePath() {
    check(Project.of("reactor", "modules").mvn("verify", "-Dmaven.compiler.release=17"), 2, 0);
  }

  @Test
  @Tag("matrix")
  void theModulePathWithParallelTests() {
    Build build =
        Project.of("steps", "parallel", "parallel-jupiter")
            .write("src/main/java/module-info.java", "module steps {}")
            .surefire(RerunIT.JUPITER_PARALLEL)
            .mvn("test", "-Dmaven.compiler.release=17");

    RerunIT.checkRecordedAgain(build);
  }

  @Test
  @Tag("matrix")
  void onlyModulesThatDeclareThePluginAreWatched() {
    Build build =
        Project.of("reactor")
            .edit(
                "app/pom.xml",
                "</project>",
                """
                <build><plugins><plugin><groupId>io.github.pafl</groupId><artifactId>pafl-maven-plugin</artifactId>
                <version>0.1.0</version><extensions>true</extensions></plugin></plugins></build></project>""")
            .mvn("test", "-DwithoutPlugin");

    check(build, 1, 0);
    assertThat(build.project().path("core/target/pafl")).doesNotExist();
  }
}
