package io.github.pafl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
  private static final Spectrum<Integer> SLIDES =
      Spectrum.<Integer>builder()
          .passed(List.of(1, 2))
          .failed(List.of(1, 3))
          .failed(List.of(2, 3))
          .build();

  @ParameterizedTest
  @CsvSource({"0.01, .9995, .0005, .00005", "0.1, .995, .005, .0005"})
  void theSlidesExample(double prior, double single, double pair, double precision) {
    List<Diagnosis<Integer>> found = SLIDES.diagnose(prior).mostLikelyFirst();

    assertThat(found)
        .map(Diagnosis::faults)
        .containsExactly(List.of(List.of(3)), List.of(List.of(1), List.of(2)));
    assertThat(found.get(0).probability()).isCloseTo(single, within(precision));
    assertThat(found.get(1).probability()).isCloseTo(pair, within(precision));
  }

  @Test
  void underBayesALineScoresTheDiagnosesThatHoldIt() {
    List<Ranked<Integer>> ranking = SLIDES.rank(Technique.BAYES, Formula.OCHIAI);

    assertThat(ranking)
        .extracting(Ranked::element, Ranked::rank)
        .containsExactly(tuple(3, 1), tuple(1, 3), tuple(2, 3));
    assertThat(ranking.get(1).score()).isCloseTo(0.0005, within(0.00005));
  }

  @Test
  void aPriorMustBeAChance() {
    assertThatThrownBy(() -> SLIDES.diagnose(1)).hasMessageContaining("between 0 and 1");
  }

  @Property(seed = "1", tries = 1000)
  void hittingSetsAndPosteriorsEqualBruteForce(@ForAll long seed) {
    RandomRuns runs = RandomRuns.of(seed);
    Map<Set<Set<Integer>>, Double> expected = bruteForce(runs);
    double total = expected.values().stream().mapToDouble(Double::doubleValue).sum();

    Diagnoses<Integer> found = runs.spectrum().diagnose(0.01);

    assertThat(found.complete()).isTrue();
    assertThat(found.mostLikelyFirst())
        .map(DiagnosisTest::faultsOf)
        .containsExactlyInAnyOrderElementsOf(expected.keySet());
    for (Diagnosis<Integer> diagnosis : found.mostLikelyFirst()) {
      assertThat(diagnosis.probability())
          .isCloseTo(expected.get(faultsOf(diagnosis)) / total, within(1e-9));
    }
  }

  @Test
  void aSearchThatIsCutShortSaysSoAndKeepsTheLikeliest() {
    // Twenty separate faults, each with a rival that passing tests run: a million diagnoses.
    Spectrum.Builder<String> builder = Spectrum.builder();
    for (int i = 0; i < 20; i++) {
      builder.failed(List.of("rival" + i, "fault" + i)).passed(List.of("rival" + i));
    }

    Diagnoses<String> found = builder.build().diagnose(0.01);

    assertThat(found.complete()).isFalse();
    assertThat(found.mostLikelyFirst().get(0).faults())
        .hasSize(20)
        .allMatch(fault -> fault.get(0).startsWith("fault"));
  }

  private static Set<Set<Integer>> faultsOf(Diagnosis<Integer> diagnosis) {
    return diagnosis.faults().stream().map(Set::copyOf).collect(Collectors.toSet());
  }

  /**
   * Every subset of blocks, straight from the definition. Blocks with equal columns fall together.
   */
  private static Map<Set<Set<Integer>>, Double> bruteForce(RandomRuns all) {
    List<RandomRuns.Run> runs = all.runs().stream().filter(run -> !run.ran().isEmpty()).toList();
    Map<Set<Set<Integer>>, Double> weights = new HashMap<>();
    for (int subset = 1; subset < 1 << all.blocks(); subset++) {
      int d = subset;
      int[] members = BitSet.valueOf(new long[] {d}).stream().toArray();
      if (explains(d, runs)
          && Arrays.stream(members).noneMatch(b -> explains(d & ~(1 << b), runs))) {
        List<RandomRuns.Run> touched = runs.stream().filter(run -> hits(d, run) > 0).toList();
        double g = touched.stream().filter(run -> !run.failed()).count() / (double) touched.size();
        double weight =
            Math.pow(0.01, members.length) * Math.pow(0.99, all.blocks() - members.length);
        for (RandomRuns.Run run : touched) {
          weight *= run.failed() ? 1 - Math.pow(g, hits(d, run)) : Math.pow(g, hits(d, run));
        }
        weights.put(
            Arrays.stream(members).mapToObj(b -> twins(b, all)).collect(Collectors.toSet()),
            weight);
      }
    }
    return weights;
  }

  private static Set<Integer> twins(int block, RandomRuns all) {
    return IntStream.range(0, all.blocks())
        .filter(
            other ->
                all.runs().stream()
                    .allMatch(r -> r.ran().contains(other) == r.ran().contains(block)))
        .boxed()
        .collect(Collectors.toSet());
  }

  private static boolean explains(int subset, List<RandomRuns.Run> runs) {
    return runs.stream().filter(RandomRuns.Run::failed).allMatch(run -> hits(subset, run) > 0);
  }

  private static long hits(int subset, RandomRuns.Run run) {
    return run.ran().stream().filter(block -> (subset >> block & 1) != 0).count();
  }
}
