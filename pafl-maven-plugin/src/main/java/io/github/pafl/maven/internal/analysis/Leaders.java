package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.Diagnosis;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** Picks the failures that say the most, for when there may be no time to look into all. */
public final class Leaders {
  private Leaders() {}

  /** For each fault of the best diagnosis, the shortest of its failures of each type. */
  public static List<TestResult> among(
      List<Recording> recordings, List<TestResult> failures, RankingOptions options) {
    Set<TestId> ids = failures.stream().map(TestResult::id).collect(Collectors.toSet());
    BuildSpectrum spectrum =
        new BuildSpectrum(
            recordings, test -> test.verdict() == Verdict.FAILED && ids.contains(test.id()));
    List<Diagnosis<Integer>> diagnoses =
        new Localizer(spectrum.matrix(), options).diagnoses().mostLikelyFirst();
    List<List<Integer>> faults = diagnoses.isEmpty() ? List.of() : diagnoses.get(0).faults();
    Map<List<Object>, TestResult> leaders = new LinkedHashMap<>();
    Comparator<TestResult> shortest =
        Comparator.comparingInt(test -> spectrum.blocksOf(test).orElse(BlockSet.EMPTY).size());
    for (TestResult test : spectrum.failures()) {
      BlockSet ran = spectrum.blocksOf(test).orElse(BlockSet.EMPTY);
      List<Integer> explanation =
          faults.stream().map(blocks -> blocks.get(0)).filter(ran::contains).limit(1).toList();
      leaders.merge(
          List.of(explanation, test.failure().type()), test, BinaryOperator.minBy(shortest));
    }
    return List.copyOf(leaders.values());
  }
}
