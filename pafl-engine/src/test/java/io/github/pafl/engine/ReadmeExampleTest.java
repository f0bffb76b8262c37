package io.github.pafl.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeExampleTest {
  @TempDir Path directory;

  @Test
  void compilesAndPrintsWhatTheReadmeShows() throws Exception {
    String readme = Files.readString(Path.of("README.md"));
    Path source = Files.writeString(directory.resolve("Example.java"), block(readme, "java"));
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
            .start();
    assertThat(new String(example.getInputStream().readAllBytes(), UTF_8))
        .isEqualToNormalizingNewlines(block(readme, "text"));
  }

  private static String block(String markdown, String language) {
    Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(markdown);
    assertThat(block.find()).isTrue();
    return block.group(1);
  }
}
