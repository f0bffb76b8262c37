package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.Diagnoses;
import io.github.pafl.engine.Diagnosis;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the engine's results in terms of files, lines and tests. */
final class Findings {
  private static final int MAX_DIAGNOSES = 50;

  private final BuildRoot root;
  private final BuildSpectrum spectrum;
  private final Map<Path, List<String>> sources = new HashMap<>();
  private final Map<Integer, Report.Line> lines = new LinkedHashMap<>();
  private final Diagnoses<Integer> diagnoses;

  Findings(BuildRoot root, BuildSpectrum spectrum, RankingOptions options) {
    this.root = root;
    this.spectrum = spectrum;
    Localizer localizer = new Localizer(spectrum.matrix(), options);
    localizer
        .rank(spectrum.stacks())
        .forEach(suspect -> lines.put(suspect.place().block(), line(suspect)));
    diagnoses = localizer.diagnoses();
  }

  Report.Ranking ranking() {
    Map<Integer, Report.Fault> faults = new HashMap<>();
    List<Report.Explanation> explanations = new ArrayList<>();
    for (Diagnosis<Integer> diagnosis :
        diagnoses.mostLikelyFirst().stream().limit(MAX_DIAGNOSES).toList()) {
      List<Report.Fault> own =
          diagnosis.faults().stream()
              .map(blocks -> faults.computeIfAbsent(blocks.get(0), first -> fault(blocks)))
              .sorted(
                  Comparator.comparingInt(fault -> fault.lines().get(0).suspect().place().rank()))
              .toList();
      explanations.add(new Report.Explanation(diagnosis.probability(), own));
    }
    return new Report.Ranking(List.copyOf(lines.values()), explanations, diagnoses.complete());
  }

  List<String> missingSources() {
    return lines.values().stream()
        .filter(line -> line.source().isEmpty())
        .map(line -> line.code().file().name())
        .distinct()
        .sorted()
        .toList();
  }

  private Report.Line line(Suspect suspect) {
    CodeLine line = spectrum.line(suspect.place().block());
    List<String> source = sources.computeIfAbsent(line.file().path(), path -> line.file().lines());
    return new Report.Line(root.relative(line.file().path()), line, source, suspect);
  }

  private Report.Fault fault(List<Integer> blocks) {
    return new Report.Fault(
        blocks.stream()
            .map(block -> requireNonNull(lines.get(block)))
            .sorted(Comparator.comparingInt(line -> line.suspect().place().rank()))
            .toList(),
        spectrum.failures(ran -> ran.contains(blocks.get(0))));
  }
}
