package io.github.pafl.engine.internal.method.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeltaDebuggingTest {

  @Test
  void findsTheChangesThatFailTogether() {
    List<Long> culprits = List.of(0L, 6L, 7L);
    assertThat(new DeltaDebugging(input -> verdict(input.containsAll(culprits))).ofSequence(8))
        .contains(new DeltaDebugging.Difference(culprits, List.of(6L, 7L)));
  }

  @Property(seed = "7")
  void anySetOfCulpritsIsFoundExactly(@ForAll long seed) {
    Random random = new Random(seed);
    int length = 1 + random.nextInt(200);
    List<Long> culprits =
        random.longs(1 + random.nextInt(4), 0, length).distinct().sorted().boxed().toList();
    DeltaDebugging.Difference found =
        new DeltaDebugging(input -> verdict(input.containsAll(culprits)))
            .ofSequence(length)
            .orElseThrow();
    assertThat(found.failing()).isEqualTo(culprits);
    assertThat(found.passing()).hasSize(culprits.size() - 1);
  }

  @Property(seed = "7")
  void aNumberIsNarrowedToItsThreshold(@ForAll long number) {
    long threshold = number / 3 + Long.signum(number);
    if (number != 0) {
      assertThat(
              new DeltaDebugging(
                      input ->
                          verdict(
                              number > 0 ? input.get(0) >= threshold : input.get(0) <= threshold))
                  .ofNumber(number))
          .contains(
              new DeltaDebugging.Difference(
                  List.of(threshold), List.of(threshold - Long.signum(number))));
    }
  }

  @Test
  void anInputThatAlwaysFailsInducesNothing() {
    assertThat(new DeltaDebugging(input -> verdict(true)).ofSequence(5)).isEmpty();
    assertThat(new DeltaDebugging(input -> verdict(true)).ofNumber(5)).isEmpty();
  }

  @Test
  void whereTheEmptyInputFailsTooAPassingPartStays() {
    // The first half fails for its 1, the second passes, and only the 1 is added to that.
    assertThat(
            new DeltaDebugging(input -> verdict(input.isEmpty() || input.contains(1L)))
                .ofSequence(6))
        .contains(new DeltaDebugging.Difference(List.of(1L, 3L, 4L, 5L), List.of(3L, 4L, 5L)));
  }

  @Test
  void whereNoElementCanGoOneIsReplaced() {
    DeltaDebugging debugging =
        new DeltaDebugging(
            input -> input.isEmpty() ? Outcome.OTHER_CHECK : verdict(input.contains(2L)));
    assertThat(debugging.ofSequence(3))
        .contains(new DeltaDebugging.Difference(List.of(2L), List.of(0L)));
  }

  private static Outcome verdict(boolean fails) {
    return fails ? Outcome.FAILED : Outcome.PASSED;
  }
}
