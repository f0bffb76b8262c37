package io.github.pafl.engine.internal.recording.trace;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.method.slice.FirstDifference;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeWordingTest {
  @TempDir static Path directory;
  private static Recording recording;

  @BeforeAll
  static void trace() throws IOException {
    try (SampleBuild build = new SampleBuild("values", directory)) {
      recording = build.investigate(Depth.TRACE).recording();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      list      | ["a", "b"]
      map       | {"k"=[1, 2]}
      record    | Optional[Parcel{label="p", size=SMALL, due=2020-01-02}]
      account   | Account{user="ann", password=***, self=Account{user="ann", password=***, self=a Depot.Account}}
      anonymous | a Runnable
      lazy      | [a Depot.Lazy, a TreeSet]
      """)
  void anObjectIsShownByWhatItHolds(String test, String text) throws IOException {
    assertThat(returned(test)).isEqualTo("returned " + text);
  }

  @Test
  void aLongCollectionIsCutAndCounted() throws IOException {
    assertThat(returned("many")).endsWith(", ... 1000 in all]").hasSizeLessThan(150);
  }

  /** A second run counts only if its message, which has the count of calls, is the build's. */
  @Test
  void noCodeOfTheProjectIsCalledToShowAValue() {
    assertThat(failureOf("lazy").message()).startsWith("calls: 0 ");
    assertThat(failureOf("lazy").traced()).isNotNull();
    assertThat(recording.warnings()).isEmpty();
  }

  @Test
  void anExceptionGoesBackThroughItsConditionToTheValue() throws IOException {
    for (String line : List.of("throw new IllegalStateException(", "+ String.valueOf(weight));")) {
      assertThat(chain("load", line))
          .containsSubsequence(
              "threw an IllegalStateException",
              "weight <= LIMIT was false (with weight = 8)",
              "weight = 8",
              "passed 4 as parcels");
    }
  }

  @Test
  void aSwitchOnAStringIsNamedAsItIsWritten() throws IOException {
    assertThat(chain("price", "throw new IllegalArgumentException(zone);"))
        .anyMatch(step -> step.startsWith("the switch on zone chose its case"))
        .noneMatch(step -> step.contains("hashCode"));
  }

  @Test
  void aWrongTextWentWrongWhereItsFirstWrongPieceWasAdded() throws IOException {
    FailureTrace trace = traceOf("manifest");

    assertThat(FirstDifference.blocksOf(trace.run(), trace.trace()::text).toArray())
        .contains(blockOf("text.append(name.toLowerCase());"))
        .doesNotContain(blockOf("text.append(\" by van\");"), blockOf("return text.toString();"));
  }

  private static String returned(String test) throws IOException {
    FailureTrace trace = traceOf(test);
    int node =
        IntStream.range(trace.run().first(), trace.run().criterion())
            .filter(
                each ->
                    trace.trace().site(each).role == Site.Role.RETURN
                        && trace.trace().site(each).code.method.equals(test)
                        && trace.trace().site(each).code.main)
            .max()
            .orElseThrow();
    return trace.wording(true).sentence(node);
  }

  private static List<String> chain(String test, String line) throws IOException {
    FailureTrace trace = traceOf(test);
    return trace.run().chains(Map.of()).to(blockOf(line)).stream()
        .map(trace.wording(true)::sentence)
        .toList();
  }

  private static int blockOf(String text) {
    return IntStream.range(0, recording.lines().size())
        .filter(
            block -> {
              CodeLine line = recording.lines().get(block);
              return line.file().lines().get(line.number() - 1).strip().equals(text);
            })
        .findFirst()
        .orElseThrow();
  }

  private static FailureTrace traceOf(String test) throws IOException {
    return new FailureTrace(failureOf(test).traced(), recording);
  }

  private static Failure failureOf(String test) {
    return recording.tests().stream()
        .filter(each -> each.id().method().equals(test))
        .findFirst()
        .orElseThrow()
        .failure();
  }
}
