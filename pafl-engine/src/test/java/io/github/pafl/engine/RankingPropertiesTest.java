package io.github.pafl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RankingPropertiesTest {
  @Property(seed = "1", tries = 2000)
  void theOrderOfTestsAndLinesDoesNotMatterAndNoScoreIsNaN(
      @ForAll long seed,
      @ForAll Technique technique,
      @ForAll Formula formula,
      @ForAll Formula extent) {
    RandomRuns runs = RandomRuns.of(seed);

    Map<Integer, Ranked<Integer>> first =
        byElement(runs.spectrum().rank(technique, formula, extent));
    Map<Integer, Ranked<Integer>> second =
        byElement(runs.shuffled(new Random(seed)).spectrum().rank(technique, formula, extent));

    assertThat(second.keySet()).isEqualTo(first.keySet());
    first.forEach(
        (block, ranked) -> {
          assertThat(second.get(block).rank()).isEqualTo(ranked.rank());
          assertThat(second.get(block).score()).isNotNaN().isCloseTo(ranked.score(), within(1e-9));
        });
  }

  @Property(seed = "2", tries = 500)
  void repeatingATestLeavesPaflsScoresUnchanged(@ForAll long seed, @ForAll Formula formula) {
    RandomRuns runs = RandomRuns.of(seed);
    List<RandomRuns.Run> more = new ArrayList<>(runs.runs());
    more.addAll(Collections.nCopies(3, more.get(Math.floorMod(seed, more.size()))));

    Map<Integer, Ranked<Integer>> repeated =
        byElement(new RandomRuns(more, runs.blocks()).spectrum().rank(Technique.PAFL, formula));

    for (Ranked<Integer> ranked : runs.spectrum().rank(Technique.PAFL, formula)) {
      assertThat(repeated.get(ranked.element()).score()).isEqualTo(ranked.score());
    }
  }

  @Property(seed = "3", tries = 1000)
  void withNoOtherEvidenceCombinedOrdersAsPaflDoes(@ForAll long seed, @ForAll Formula formula) {
    Spectrum<Integer> spectrum = RandomRuns.of(seed).spectrum();

    assertThat(spectrum.rank(Technique.COMBINED, formula))
        .isEqualTo(spectrum.rank(Technique.PAFL, formula));
  }

  private static Map<Integer, Ranked<Integer>> byElement(List<Ranked<Integer>> ranking) {
    return ranking.stream().collect(Collectors.toMap(Ranked::element, ranked -> ranked));
  }
}
