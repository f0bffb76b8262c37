package io.github.pafl.it.bugs;

import io.github.pafl.maven.internal.files.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small Maven projects with Jupiter tests. */
final class GeneratedProject {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>generated</groupId><artifactId>%s</artifactId><version>1</version>
        <properties>
          <maven.compiler.release>17</maven.compiler.release>
          <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
        </properties>
        %s
        <dependencies><dependency>
          <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
          <version>5.14.4</version><scope>test</scope>
        </dependency></dependencies>
        <build><plugins>
          <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
          <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
          <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin>
        </plugins></build>
      </project>
      """;

  private static final String MIXER =
      """
      class Mixer%d {
        static long mix(int turns) {
          long state = 1;
          for (int i = 0; i < turns; i++) {
            if ((state & 1) == 0) {
              state = state * 31 + i;
            } else {
              state = (state >>> 3) ^ (state << 5);
            }
          }
          return state | 1;
        }
      }
      """;

  private static final String TEST =
      """
      class Mixer%1$dTest {
        @org.junit.jupiter.api.RepeatedTest(%2$d)
        void isOdd() {
          org.junit.jupiter.api.Assertions.assertEquals(%4$d, Mixer%1$d.mix(%3$d) & 1);
        }
      }
      """;

  /**
   * The size of a project.
   *
   * @param classes in each module
   * @param tests of each class
   * @param turns of the loop that each test runs
   */
  record Size(int modules, int classes, int tests, int turns) {}

  private GeneratedProject() {}

  /** In a red project, the tests of the last module's last class fail. */
  static Path write(Path directory, Size size, boolean red) throws IOException {
    FileTrees.delete(directory);
    StringBuilder modules = new StringBuilder();
    for (int m = 1; m <= size.modules; m++) {
      Path module = size.modules == 1 ? directory : directory.resolve("m" + m);
      modules.append("<module>m").append(m).append("</module>");
      write(module.resolve("pom.xml"), POM.formatted("m" + m, ""));
      for (int c = 1; c <= size.classes; c++) {
        String head = "package m" + m + ";\n";
        boolean fails = red && m == size.modules && c == size.classes;
        write(
            module.resolve("src/main/java/m" + m + "/Mixer" + c + ".java"),
            head + MIXER.formatted(c));
        write(
            module.resolve("src/test/java/m" + m + "/Mixer" + c + "Test.java"),
            head + TEST.formatted(c, fails ? 1 : size.tests, size.turns, fails ? 0 : 1));
      }
    }
    if (size.modules > 1) {
      write(
          directory.resolve("pom.xml"),
          POM.formatted("all", "<packaging>pom</packaging><modules>" + modules + "</modules>"));
    }
    return directory;
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
