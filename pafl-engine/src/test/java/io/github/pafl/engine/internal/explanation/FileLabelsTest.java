package io.github.pafl.engine.internal.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FileLabelsTest {
  @Test
  void aFileHasAsMuchOfItsPathAsTellsItFromOthers() {
    List<Path> files =
        Stream.of(
                "/p/shop/billing/Util.java",
                "/p/shop/shipping/Util.java",
                "/p/a/x/Id.java",
                "/p/b/x/Id.java",
                "/p/Fare.java")
            .map(Path::of)
            .toList();

    assertThat(files)
        .map(new FileLabels(files.stream())::of)
        .containsExactly(
            "billing/Util.java", "shipping/Util.java", "a/x/Id.java", "b/x/Id.java", "Fare.java");
  }
}
