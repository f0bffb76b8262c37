package io.github.pafl.engine.internal.investigation.surroundings;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.engine.internal.recording.code.Accesses;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AlternativesTest {
  private static final Map<String, String> BERLIN =
      Map.of(
          "user.timezone",
          "Europe/Berlin",
          "user.language",
          "de",
          "user.country",
          "DE",
          "file.encoding",
          "UTF-8");

  private static List<String> valuesFor(Access read, String message, Map<String, String> green) {
    return new Alternatives(
            BERLIN,
            green,
            List.of(new Accesses.At(read, "Days", 8)),
            message,
            Optional::empty,
            LocalDate.of(2024, 5, 2))
        .all().stream().map(Alternatives.Alternative::value).toList();
  }

  @Test
  void aFailureWithNoSignOfTheMachineCostsNoRun() {
    assertThat(valuesFor(Access.NONE, "expected: <3> but was: <4>", Map.of())).isEmpty();
  }

  @Test
  void aTimeInTheMessageIsWorthOneRunInUtc() {
    assertThat(valuesFor(Access.NONE, "expected: <09:00> but was: <10:00>", Map.of()))
        .containsExactly("UTC");
  }

  @Test
  void theLastGreenBuildsValueComesFirst() {
    Access format = Access.ofCall("java/lang/String", "toUpperCase", "()Ljava/lang/String;");

    assertThat(valuesFor(format, "", Map.of("the locale", "fr-FR", "the date", "2024-05-01")))
        .containsExactly("fr-FR", "en-US");
  }

  @Test
  void makingADateFromAnInstantReadsNoZone() {
    assertThat(valuesFor(Access.ofCall("java/util/Date", "<init>", "(J)V"), "", Map.of()))
        .isEmpty();
  }
}
