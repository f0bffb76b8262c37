package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.Diagnoses;
import io.github.pafl.engine.Diagnosis;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.report.Context;
import io.github.pafl.maven.internal.report.Report;
import io.github.pafl.maven.internal.settings.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts the engine's results in terms of files, lines and tests. */
final class Findings {
  private static final int MAX_DIAGNOSES = 50;
  private static final int HUGE_TIE = 10;

  private final BuildSpectrum spectrum;
  private final RankingOptions options;
  private final RankedLines lines;
  private final Diagnoses<Integer> diagnoses;

  private final Stories stories;

  Findings(BuildRoot root, BuildSpectrum spectrum, Slices slices, Settings settings) {
    this.spectrum = spectrum;
    options = settings.ranking();
    Localizer localizer = new Localizer(spectrum.matrix(), options);
    lines =
        new RankedLines(
            root,
            spectrum,
            localizer.rank(spectrum.stacks(), slices.failures(), slices.perturbations()));
    stories = new Stories(slices, lines, settings.values());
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
              .sorted(Comparator.comparingInt(fault -> fault.lines().get(0).rank()))
              .toList();
      explanations.add(new Report.Explanation(diagnosis.probability(), own));
    }
    List<Report.Fault> best = explanations.isEmpty() ? List.of() : explanations.get(0).faults();
    Context context = new ContextBuilder(spectrum, lines).build(best, options.extentFormula());
    return new Report.Ranking(
        lines.all(), explanations, diagnoses.complete(), cautions(), stories.tell(), context);
  }

  List<String> missingSources() {
    return lines.all().stream()
        .filter(line -> line.source().isEmpty())
        .map(line -> line.code().file().name())
        .distinct()
        .sorted()
        .toList();
  }

  private List<String> cautions() {
    List<String> cautions = new ArrayList<>();
    if (!lines.all().isEmpty()) {
      if (lines.all().stream().allMatch(line -> line.passing().count() == 0)) {
        cautions.add(
            "No passing test ran any of these lines, so there is nothing to compare the failures with. Run the whole suite, or add a passing test for a similar case.");
      }
      int tie = lines.all().get(0).rank();
      if (tie > HUGE_TIE) {
        cautions.add(
            tie
                + " lines tie for first place, so their order here means nothing. A test that runs only some of them would tell them apart.");
      }
    }
    return cautions;
  }

  private Report.Fault fault(List<Integer> blocks) {
    return new Report.Fault(
        lines.among(blocks.stream().mapToInt(Integer::intValue)),
        spectrum.failures(ran -> ran.contains(blocks.get(0))));
  }
}
