package io.github.pafl.maven.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pafl.engine.internal.explanation.NamedLines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamedLinesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a b/Fare.java:9,Tax.java:12-14",
        "a b/Fare.java:9,Tax.java:14-12",
        " a b\\Fare.java : 9 ; Tax.java:12 - 14,",
        "./a b/Fare.java:9\r\n  Tax.java:12-14"
      })
  void placesAreReadAsPeopleTypeThem(String text) throws InvalidSettingException {
    assertThat(NamedLinesParser.parse("correct", text))
        .containsExactly(new NamedLines("a b/Fare.java", 9, 9), new NamedLines("Tax.java", 12, 14));
  }

  @Test
  void aDriveIsPartOfThePath() throws InvalidSettingException {
    assertThat(NamedLinesParser.parse("correct", "C:\\1\\Fare.java:9"))
        .containsExactly(new NamedLines("C:/1/Fare.java", 9, 9));
  }

  @Test
  void aPlaceWithoutALineIsRefusedWithAnExample() {
    assertThatThrownBy(() -> NamedLinesParser.parse("faulty", "Tax.java:1,Fare.java"))
        .hasMessageContainingAll("faulty", "Fare.java:9");
    assertThatThrownBy(() -> NamedLinesParser.parse("faulty", "Fare.java,Tax.java:1"))
        .hasMessageContainingAll("faulty", "Fare.java:9");
  }
}
