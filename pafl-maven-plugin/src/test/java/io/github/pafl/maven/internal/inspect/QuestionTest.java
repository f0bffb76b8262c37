package io.github.pafl.maven.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.explanation.NamedLines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      Fare.java:14                                        | Fare.java
      ~ "Fare.java : 14" ~                                | Fare.java
      Fare:14                                             | Fare.java
          Fare.of:14                                          | Fare.java
          [ERROR]   Fare.bulk:14->sum:20 expected: <4>        | Fare.java
          3-4. Fare.java:14 8%  cents += 2; [s1.5]            | Fare.java
          Fare.java:14.                                       | Fare.java
          "1. Fare.java:14 36%"                               | Fare.java
      transit.Fare$Rule:14                                | transit/Fare.java
      .\\src\\transit\\Fare.java:14:5                     | src/transit/Fare.java
      C:\\my shop\\Fare.kt:14                             | C:/my shop/Fare.kt
      /shop/Fare.java:[14,5]                              | /shop/Fare.java
      Fare.java#L14                                       | Fare.java
      Fare.java, line 14                                  | Fare.java
      (Fare.java:14)                                      | Fare.java
      at transit.Fare.of(Fare.java:14)                    | transit/Fare.java
      [ERROR] at app//a.b.Fare$1.<init>(Fare.java:14) ~[] | a/b/Fare.java
      at transit.Fare.lambda$of$0(Fare.java:14)           | transit/Fare.java
      at transit.Fare(Fare.java:14)                       | transit/Fare.java
      """)
  void aLineIsReadAsPeopleTypeIt(String typed, String file) {
    assertThat(Question.of(typed)).isEqualTo(new Question.Line(new NamedLines(file, 14, 14)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Fare.of            | Fare.of
      Fare#of            | Fare.of
      Fare::of           | Fare.of
      Fare$Rule.of(int)  | Fare.Rule.of
      transit.Fare.<init>| transit.Fare.new
          new Fare()         | Fare.new
      """)
  void soIsAMethod(String typed, String name) {
    assertThat(Question.of(typed)).isEqualTo(new Question.Method(name));
  }

  @Test
  void stepsAndTopicsAreToldFromMethods() {
    assertThat(Question.of("[s2.57]")).isEqualTo(new Question.Step(2, 57));
    assertThat(Question.of("Changes")).isEqualTo(Question.Topic.CHANGES);
    assertThat(Question.of("Fare.java"))
        .isEqualTo(new Question.Line(new NamedLines("Fare.java", 0, 0)));
    assertThat(Question.of(" ")).isEqualTo(Question.Topic.OVERVIEW);
  }
}
