package io.github.pafl.engine.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.recording.Failure;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
  private static final Instant NOW = Instant.parse("2030-05-04T10:00:00Z");

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      was: <shop.Fare@6d06d69c> ~ was: <shop.Fare@7852e9>
      got Fare$$Lambda$14/0x0000000800c03000@1b ~ got Fare$$Lambda$211/0x00007f0800c0a000@2c
      Mock for Till, hashCode: 1234 ~ Mock for Till, hashCode: 98765
      no file /tmp/junit1234567890123/a.txt ~ no file /tmp/junit-99887766554433/a.txt
      refused by localhost:41234 ~ refused by localhost:53001
      gave up after 503 ms in pool-1-thread-2 ~ gave up after 517 ms in pool-3-thread-1
      made at 2030-05-04T09:59:58.120 ~ made at 2030-05-04T10:00:03.9
      was Sat May 04 09:59:58 UTC 2030 ~ was Sat May 04 10:00:03 UTC 2030
      stamp 1904119198000 ~ stamp 1904119203000
      id 123e4567-e89b-12d3-a456-426614174000 ~ id 00000000-e89b-12d3-a456-4266141740ff
      expected: <[a, b]> but was: <[c, a]> ~ expected: <[b, a]> but was: <[a, c]>
      a&amp#1;b ~ ab
      """)
  void whatDiffersInAnyTwoRunsIsAllowed(String build, String again) {
    assertThat(Messages.agree(List.of(build), List.of(again), NOW)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      expected: <90> but was: <80> ~ expected: <90> but was: <0>
      was: <2020-01-02T10:00> ~ was: <2020-01-02T11:00>
      was: <0x1F> ~ was: <0x2F>
      was: <1000000000> ~ was: <2000000000>
      was: <[a, b]> ~ was: <[a, c]>
      was: <ann@abc.de> ~ was: <ann@bad.de>
      no file /data/a1.txt ~ no file /data/a2.txt
      refused by localhost:8080 ~ refused by localhost:8081
      """)
  void valuesAreNot(String build, String again) {
    assertThat(Messages.agree(List.of(build), List.of(again), NOW)).isFalse();
  }

  @Test
  void causesCountWhereBothAreKnown() {
    assertThat(Messages.agree(List.of("failed", "got 80"), List.of("failed", "got 0"))).isFalse();
    assertThat(Messages.agree(List.of("failed"), List.of("failed", "got 0"))).isTrue();
  }

  @Test
  void aMessageThatWasCutIsComparedAsFarAsItGoes() {
    String whole = "x@1f " + "word ".repeat(1000);

    assertThat(
            Messages.agree(
                List.of(Failure.cut(whole, 2000)), List.of(whole.replace("@1f", "@abcdef"))))
        .isTrue();
    assertThat(Messages.agree(List.of(Failure.cut(whole, 2000)), List.of("y" + whole))).isFalse();
  }

  @Test
  void aSmallerInputMayBeQuotedButNotRejectedForAnotherReason() {
    List<String> build = List.of("Unknown option xyz at 12");

    assertThat(Messages.haveSameWords(build, List.of("Unknown option xz at 0"), "-xyz")).isTrue();
    assertThat(Messages.haveSameWords(build, List.of("Missing option at 0"), "-xyz")).isFalse();
  }
}
