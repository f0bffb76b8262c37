package io.github.pafl.maven.internal.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourceCopiesTest {
  private static final String TODAY = "version=${v}\nhome=${HOME_DIR}\n";
  private static final String BUILT = "version=7\nhome=${HOME_DIR}\n";

  @ParameterizedTest
  @CsvSource({
    "**/*.yml,a.yml,true",
    "**/*.yml,b/c/a.yml,true",
    "*.yml,b/a.yml,false",
    "b/,b/c/a,true",
    "a?c,abc,true",
    "a.c,abc,false",
    "**/application*.yml,application-x.yml,true"
  })
  void patternsAreAnts(String pattern, String name, boolean matches) {
    assertThat(ResourceCopies.matches(pattern, name)).isEqualTo(matches);
  }

  @Test
  void aKnownLineIsFilledAndOneThatMavenHasNoValueForStays() throws IOException {
    assertThat(ResourceCopies.filtered("a=${other}\nversion=${v}\n", TODAY, BUILT, "v"::equals))
        .isEqualTo("a=${other}\nversion=7\n");
  }

  @Test
  void aNewPlaceholderOrAnUnexplainedDifferenceTakesMaven() {
    assertThatThrownBy(() -> ResourceCopies.filtered("release=@v@\n", TODAY, BUILT, "v"::equals))
        .isInstanceOf(NeedsMavenException.class);
    assertThatThrownBy(() -> ResourceCopies.filtered("a\n", "b\n", "B\n", "v"::equals))
        .isInstanceOf(NeedsMavenException.class);
  }
}
