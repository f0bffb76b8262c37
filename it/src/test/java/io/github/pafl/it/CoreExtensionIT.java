package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Project;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** PAFL for every project, with no change to a pom. */
class CoreExtensionIT {
  private static final String EXTENSIONS =
      """
      <extensions><extension>
        <groupId>io.github.pafl</groupId><artifactId>pafl-maven-plugin</artifactId><version>0.1.0</version>
      </extension></extensions>
      """;

  @Test
  void theProjectsListOfExtensionsTurnsItOnWithOrWithoutTheBlock() {
    Project shop = Project.shop().write(".mvn/extensions.xml", EXTENSIONS);

    shop.mvn("test", "-DwithoutPlugin").explainsTheShop();
    assertThat(shop.mvn("test").explainsTheShop().log()).containsOnlyOnce("PAFL report:");
  }

  @Test
  void mavensExtensionPathTurnsItOnAndSkipTurnsItOff() {
    String path =
        "-Dmaven.ext.class.path="
            + Stream.of("pafl-maven-plugin", "pafl-engine", "pafl-agent")
                .map(
                    name ->
                        Path.of(
                                System.getProperty("it.repository"),
                                "io/github/pafl",
                                name,
                                "0.1.0",
                                name + "-0.1.0.jar")
                            .toString())
                .collect(Collectors.joining(File.pathSeparator));
    Project shop = Project.shop();

    assertThat(shop.mvn("test", "-DwithoutPlugin", path, "-Dpafl.skip").failed().log())
        .doesNotContain("PAFL");
    shop.mvn("test", "-DwithoutPlugin", path).explainsTheShop();
  }
}
