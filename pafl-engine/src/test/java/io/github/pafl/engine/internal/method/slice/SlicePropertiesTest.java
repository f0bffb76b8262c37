package io.github.pafl.engine.internal.method.slice;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Site;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SlicePropertiesTest {
  private static final int NODES = 40;

  @Property(seed = "6")
  void slicesAreTheClosureOfTheEdgesBothWays(@ForAll long seed) {
    DependenceGraph graph = random(new Random(seed)).build();
    boolean[][] depends = new boolean[NODES][NODES];
    for (int node = 0; node < NODES; node++) {
      depends[node][node] = true;
      for (int i = -1; i < graph.operandCount(node); i++) {
        int other = i < 0 ? graph.control(node) : graph.operand(node, i);
        for (int far = 0; other >= 0 && far < NODES; far++) {
          depends[node][far] |= depends[other][far];
        }
      }
    }
    for (int node = 0; node < NODES; node++) {
      int one = node;
      BitSet from = new BitSet();
      from.set(node);
      assertThat(Sweep.backwardSlice(graph, node).stream().toArray())
          .isEqualTo(IntStream.range(0, NODES).filter(other -> depends[one][other]).toArray());
      assertThat(graph.forwardSlice(from, NODES - 1).stream().toArray())
          .isEqualTo(IntStream.range(0, NODES).filter(other -> depends[other][one]).toArray());
    }
  }

  @Property(seed = "6")
  void correctOutputsOnlyEverPrune(@ForAll long seed) {
    Random random = new Random(seed);
    Slice plain = random(new Random(seed)).failAt(NODES - 1).slice();
    Graphs checked = random(random);
    checked.check(random.nextInt(NODES), true);
    Slice pruned = checked.failAt(NODES - 1).slice();
    assertThat(plain.pruned()).hasSameSizeAs(plain.lines().values());
    assertThat(pruned.lines().keySet()).isEqualTo(plain.lines().keySet());
    assertThat(pruned.lines().values())
        .allSatisfy(line -> assertThat(line.confidence()).isBetween(0.0, 1.0));
  }

  private static Graphs random(Random random) {
    Graphs graph = new Graphs();
    for (int node = 0; node < NODES; node++) {
      int name = random.nextInt(10);
      int[] operands = node == 0 ? new int[0] : random.ints(random.nextInt(3), 0, node).toArray();
      graph.add("s" + name, Site.Mapping.values()[name % 7], random.nextInt(4), operands);
      if (node > 0 && random.nextInt(3) == 0) {
        graph.control(node, random.nextInt(node));
      }
    }
    return graph;
  }
}
