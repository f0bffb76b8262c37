package io.github.pafl.engine.internal.method.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.pafl.engine.internal.method.flow.Dependences;
import io.github.pafl.engine.internal.method.flow.LineGraph;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Order;
import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FeedbackTest {
  private static final int A = 0;
  private static final int B = 1;
  private static final int C = 2;
  private static final int D = 3;

  @Test
  void aCorrectLineLowersItsBackwardSlice() {
    Feedback feedback = feedback(new LineGraph.Builder(4).add(A, B), 0.8, 0.6, 0.6, 0.5);
    check(
        feedback.apply(FeedbackRule.PAPER, IndexSet.of(A), IndexSet.EMPTY),
        List.of(C, D, B),
        0.6,
        0.5,
        0.6 * 3 / 7);
  }

  @Test
  void theMembersOfAGroupAreLoweredLikeAnyOther() {
    // The example's slices, {a, b} and {b, c}, are not those of one graph of lines.
    Feedback feedback =
        new Feedback(
            ranking(0.8, 0.6, 0.6, 0.5),
            new Dependences() {
              @Override
              public BitSet backwardSlice(int block) {
                return BitSet.valueOf(new long[] {0b11L << block});
              }

              @Override
              public BitSet forwardSlice(int block) {
                throw new AssertionError("No line is faulty");
              }

              @Override
              public Set<Integer> neighbours(int block) {
                throw new AssertionError("The paper's rule has no use for them");
              }
            });
    check(
        feedback.apply(FeedbackRule.PAPER, IndexSet.of(B, A), IndexSet.EMPTY),
        List.of(D, C),
        0.5,
        0.42);
  }

  @Test
  void aFaultyLineLowersItsForwardSlice() {
    Feedback feedback = feedback(new LineGraph.Builder(4).add(B, A).add(A, C), 0.8, 0.6, 0.6, 0.5);
    check(
        feedback.apply(FeedbackRule.PAPER, IndexSet.EMPTY, IndexSet.of(A)),
        List.of(C, D, B),
        0.6,
        0.5,
        0.6 * 3 / 7);
  }

  @Test
  void aSliceDoesNotGoFromTheResultOfACallBackToItsArguments() {
    // B calls a method. It passes an argument to C, and takes the result from A.
    LineGraph.Builder graph = new LineGraph.Builder(4);
    graph.add(C, graph.part("argument", B)).add(graph.part("result", B), A);
    check(
        feedback(graph, 0.8, 0.6, 0.6, 0.5)
            .apply(FeedbackRule.PAPER, IndexSet.EMPTY, IndexSet.of(A)),
        List.of(C, D, B),
        0.6,
        0.5,
        0.6 * 3 / 7);
  }

  @Test
  void byDefaultACorrectLineLowersOnlyItsNeighbours() {
    Feedback feedback =
        feedback(new LineGraph.Builder(4).add(A, B).add(B, C).add(D, A), 0.8, 0.6, 0.6, 0.5);
    check(
        feedback.apply(FeedbackRule.NEARBY, IndexSet.of(A), IndexSet.EMPTY),
        List.of(C, B, D),
        0.6,
        0.54,
        0.45);
  }

  @Test
  void noMarkMakesAnotherLineVanishWhateverTheScores() {
    double[] odd = {Double.POSITIVE_INFINITY, 3, 0, -0.5, -7, Double.NEGATIVE_INFINITY};
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      LineGraph.Builder graph = new LineGraph.Builder(12);
      random.ints(15, 0, 12).forEach(user -> graph.add(user, random.nextInt(12)));
      Feedback feedback =
          feedback(graph, random.ints(12, 0, odd.length).mapToDouble(i -> odd[i]).toArray());
      List<Place> left =
          feedback.apply(FeedbackRule.values()[seed % 2], IndexSet.of(0, 1), IndexSet.of(2));
      assertThat(left)
          .extracting(Place::block)
          .containsExactlyInAnyOrder(3, 4, 5, 6, 7, 8, 9, 10, 11);
      assertThat(left).allMatch(place -> place.score() >= 0 && Double.isFinite(place.score()));
    }
  }

  private static Feedback feedback(LineGraph.Builder graph, double... scores) {
    return new Feedback(ranking(scores), graph.build());
  }

  private static List<Place> ranking(double... scores) {
    return Order.of(IndexSet.of(IntStream.range(0, scores.length).toArray()), new Scores(scores));
  }

  private static void check(List<Place> places, List<Integer> blocks, double... scores) {
    assertThat(places).extracting(Place::block).isEqualTo(blocks);
    assertThat(places.stream().mapToDouble(Place::score).toArray())
        .containsExactly(scores, within(1e-9));
  }
}
