package io.github.pafl.maven.internal.variant;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.investigation.VariantBuilder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MavenBuildTest {
  @Test
  void itReadsTheErrorsOfJavacAndKotlin() {
    String log =
        """
        [ERROR] COMPILATION ERROR :
        [ERROR] /p/A.java:[12,5] cannot find symbol
          symbol:   method total()
        [ERROR] /p/B.kt: (3, 9) Unresolved reference: a
        [ERROR] file:///p/C.kt:4:1 Unresolved reference 'b'.
        """;

    assertThat(MavenBuild.errorsIn(log, file -> file))
        .containsExactly(
            new VariantBuilder.CompileError(
                Path.of("/p/A.java"), 12, "cannot find symbol\n  symbol:   method total()"),
            new VariantBuilder.CompileError(Path.of("/p/B.kt"), 3, "Unresolved reference: a"),
            new VariantBuilder.CompileError(Path.of("/p/C.kt"), 4, "Unresolved reference 'b'."));
  }
}
