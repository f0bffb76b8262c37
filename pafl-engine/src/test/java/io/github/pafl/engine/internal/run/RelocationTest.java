package io.github.pafl.engine.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelocationTest {
  @ParameterizedTest
  @CsvSource({
    "-Dout=/app/target,true",
    "file:/app,true",
    "/app,true",
    "jdbc:postgresql://db:5432/app,false",
    "/app-data/x,false",
    "/srv/app/x,false"
  })
  void onlyWholePathsAreMoved(String text, boolean moved) {
    assertThat(
            Relocation.pathsBelow(Path.of("/app"))
                .matcher(text.replace('/', File.separatorChar))
                .find())
        .isEqualTo(moved);
  }
}
