package io.github.pafl.engine.internal.method.slice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NodeNumbersTest {
  @Test
  void keepsTheLastNumberOfEachNode() {
    Random random = new Random(1);
    NodeNumbers numbers = new NodeNumbers(4096);
    Map<Integer, Integer> expected = new HashMap<>();
    for (int i = 0; i < 20_000; i++) {
      int node = random.nextInt(4097);
      numbers.set(node, i);
      expected.put(node, i);
    }
    expected.forEach((node, number) -> assertThat(numbers.get(node)).isEqualTo(number));
  }

  /** As plain arrays, these would take 40 GB. */
  @Test
  void needsNoMemoryForTheNodesBetween() {
    int last = 1_000_000_000;
    int sum = 0;
    List<NodeNumbers> all = Stream.generate(() -> new NodeNumbers(last)).limit(10).toList();
    for (NodeNumbers numbers : all) {
      numbers.set(0, 1);
      numbers.set(last, 2);
      sum += numbers.get(0) + numbers.get(last);
    }
    assertThat(sum).isEqualTo(30);
  }
}
