package io.github.pafl.engine.internal.method.spectrum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;

class OrderTest {
  @Test
  void scoresEqualInExactArithmeticTie() {
    Scores scores = new Scores(new double[] {3 / Math.sqrt(27), 0.9, 1 / Math.sqrt(3), 0.5773});

    List<Place> places = Order.of(IndexSet.below(4), scores);

    assertThat(places)
        .extracting(Place::block, Place::first, Place::rank)
        .containsExactly(tuple(1, 1, 1), tuple(0, 2, 3), tuple(2, 2, 3), tuple(3, 4, 4));
    assertThat(places.get(1).score()).isEqualTo(places.get(2).score());
  }

  @Test
  void infinityRanksAboveEveryFiniteScore() {
    double infinity = Double.POSITIVE_INFINITY;
    Scores scores = new Scores(new double[] {Double.MAX_VALUE, infinity, infinity});

    assertThat(Order.of(IndexSet.below(3), scores))
        .extracting(Place::block, Place::rank)
        .containsExactly(tuple(1, 2), tuple(2, 2), tuple(0, 3));
  }
}
