package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.debug.Feedback;
import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.flow.LineGraph;
import io.github.pafl.engine.internal.ranking.Facts;
import io.github.pafl.engine.internal.ranking.FailureFacts;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.report.Debugging;
import java.util.Arrays;
import java.util.List;

/** The engine's analyses of one build's failures, before they are put into words. */
public final class Localization {
  private final BuildSpectrum spectrum;
  private final Slices slices;
  private final Localizer localizer;
  private final LineGraph dependences;

  Localization(
      BuildSpectrum spectrum, Slices slices, RankingOptions options, List<Evidence> changes) {
    this.spectrum = spectrum;
    this.slices = slices;
    List<FailureFacts> failures = spectrum.failures().stream().map(slices::factsOf).toList();
    localizer =
        new Localizer(
            spectrum.matrix(), options, new Facts(failures, spectrum.structure(), changes));
    dependences = gatherDependences();
  }

  public Localizer localizer() {
    return localizer;
  }

  public CoverageMatrix matrix() {
    return spectrum.matrix();
  }

  public CodeLine line(int block) {
    return spectrum.line(block);
  }

  public LineGraph dependences() {
    return dependences;
  }

  public Feedback feedbackOn(List<Suspect> suspects) {
    return new Feedback(suspects.stream().map(Suspect::place).toList(), dependences);
  }

  private List<String> methodOf(int block) {
    CodeLine line = line(block);
    return List.of(line.className(), line.method(), line.parameters());
  }

  Debugging.Dependence dependence() {
    return !slices.tests().isEmpty()
        ? Debugging.Dependence.TRACE
        : spectrum.structure().methods().isEmpty()
            ? Debugging.Dependence.ORDER
            : Debugging.Dependence.CODE;
  }

  /** For the lines that no traced test ran, takes the best that there is. */
  private LineGraph gatherDependences() {
    BlockSet traced =
        slices.tests().stream()
            .flatMap(test -> spectrum.blocksOf(test).stream())
            .reduce(BlockSet.EMPTY, BlockSet::union);
    int[] others =
        Arrays.stream(matrix().blocksOfFailingTests().toArray())
            .filter(block -> !traced.contains(block))
            .toArray();
    LineGraph.Builder graph = slices.dependences();
    spectrum.structure().addDependences(BlockSet.of(others), graph);
    for (int i = 1; i < others.length; i++) {
      if (spectrum.structure().at(others[i]).isEmpty()
          && methodOf(others[i]).equals(methodOf(others[i - 1]))) {
        graph.add(others[i], others[i - 1]);
      }
    }
    return graph.build();
  }

  BuildSpectrum spectrum() {
    return spectrum;
  }

  Slices slices() {
    return slices;
  }
}
