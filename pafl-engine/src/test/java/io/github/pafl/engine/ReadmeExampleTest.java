package io.github.pafl.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadmeExampleTest {
  @TempDir Path directory;

  @Test
  void compilesAndPrintsWhatTheReadmeShows() throws Exception {
    String readme = Files.readString(Path.of("README.md"));

    assertThat(run(block(readme, "java"))).isEqualToNormalizingNewlines(block(readme, "text"));
  }

  @ParameterizedTest
  @EnumSource(Technique.class)
  void eachTechniqueWorksWithoutAnyOtherJar(Technique technique) throws Exception {
    String readme = Files.readString(Path.of("README.md"));

    String printed = run(block(readme, "java").replace("Technique.PAFL", "Technique." + technique));

    assertThat(printed).startsWith("1 Fare:9 ").contains("0.9995");
    if (technique == Technique.COMBINED) {
      assertThat(printed).isEqualToNormalizingNewlines(block(readme, "text"));
    }
  }

  /** With the engine's own classes alone. */
  private String run(String program) throws IOException {
    Path source = Files.writeString(directory.resolve("Example.java"), program);
    String classPath = Path.of("target", "classes").toAbsolutePath().toString();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-cp", classPath, source.toString()))
        .isZero();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process example =
        new ProcessBuilder(
                java,
                "-Duser.language=en",
                "-cp",
                classPath + File.pathSeparator + directory,
                "Example")
            .redirectErrorStream(true)
            .start();
    return new String(example.getInputStream().readAllBytes(), UTF_8);
  }

  private static String block(String markdown, String language) {
    Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(markdown);
    assertThat(block.find()).isTrue();
    return block.group(1);
  }
}
