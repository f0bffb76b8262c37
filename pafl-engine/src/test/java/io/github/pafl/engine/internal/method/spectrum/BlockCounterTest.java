package io.github.pafl.engine.internal.method.spectrum;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BlockCounterTest {
  @Test
  void countsAsAPlainLoopDoes() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      int size = 1 + random.nextInt(200);
      double density = seed % 4 == 0 ? 1 : random.nextDouble();
      int[] expected = random.ints(size, 0, 9).toArray();
      BlockCounter counter = new BlockCounter(expected);
      for (int set = 0; set < 700; set++) {
        int[] blocks =
            IntStream.range(0, size).filter(b -> random.nextDouble() < density).toArray();
        // Odd seeds have weights on both sides of what a byte holds.
        int times = seed % 2 == 0 ? 1 : random.nextInt(300);
        counter.add(IndexSet.of(blocks), times);
        for (int block : blocks) {
          expected[block] += times;
        }
      }
      assertThat(counter.counts()).as("seed %d", seed).isEqualTo(expected);
    }
  }
}
