package io.github.pafl.engine.internal.method.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BisectionTest {
  @Test
  void oneAmongAThousandTakesTwelveQuestions() {
    List<Integer> items = IntStream.range(0, 1_000).boxed().toList();
    for (int guilty : new Random(7).ints(50, 0, 1_000).toArray()) {
      Set<List<Integer>> asked = new HashSet<>();

      assertThat(
              Bisection.minimal(
                  items,
                  some -> {
                    asked.add(List.copyOf(some));
                    return some.contains(guilty);
                  }))
          .containsExactly(guilty);
      // Ten to bisect, one for the likeliest, and one for the answer alone.
      assertThat(asked).hasSizeLessThanOrEqualTo(12);
    }
  }
}
