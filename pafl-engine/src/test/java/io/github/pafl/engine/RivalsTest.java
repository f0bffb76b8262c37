package io.github.pafl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RivalsTest {
  @Test
  void saflByHand() {
    // a: the failing test weighs 1/2 + 1/2, and with the passing one 1/2 + 1/2 + 1/4 + 1/4 + 1/4.
    // b: with the test that runs b alone, 1/2 + 1.
    Spectrum<String> spectrum =
        Spectrum.<String>builder()
            .failed(List.of("a", "b"))
            .passed(List.of("a", "c", "d", "e"))
            .passed(List.of("b"))
            .build();

    assertThat(spectrum.rank(Technique.SAFL, Formula.OCHIAI))
        .containsExactly(new Ranked<>("b", 1, 1 / 1.5), new Ranked<>("a", 2, 1 / 1.75));
  }

  @Test
  void cleansingDropsThePassingTestsThatRunAMarker() {
    // Of four passing tests, one runs a, which makes it a marker. Two run b, which is not fewer
    // than half.
    Spectrum<String> spectrum =
        Spectrum.<String>builder()
            .failed(List.of("a", "b"))
            .passed(List.of("a", "b"))
            .passed(List.of("b"))
            .passed(List.of("c"))
            .passed(List.of("c"))
            .build();

    assertThat(spectrum.rank(Technique.CLEANSING, Formula.JACCARD))
        .containsExactly(new Ranked<>("a", 1, 1), new Ranked<>("b", 2, 0.5));
  }
}
