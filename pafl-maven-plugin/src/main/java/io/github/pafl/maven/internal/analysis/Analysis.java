package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.report.Report;
import io.github.pafl.maven.internal.settings.Settings;
import io.github.pafl.maven.internal.warning.Warning;
import io.github.pafl.maven.internal.warning.Warnings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Makes the report model of a build. */
public final class Analysis {
  private final BuildRoot root;
  private final List<Recording> recordings;
  private final List<TestResult> tests;
  private final List<Warning> warnings;
  private final Map<Path, List<String>> sources = new HashMap<>();

  public Analysis(BuildRoot root, List<Recording> recordings, List<Warning> earlier) {
    this.root = root;
    this.recordings = recordings;
    tests = recordings.stream().flatMap(recording -> recording.tests().stream()).toList();
    warnings = new ArrayList<>(earlier);
    recordings.forEach(recording -> warnings.addAll(recording.warnings()));
  }

  public Report report(Settings settings) {
    // A test that was cut short may be innocent, so it is the suspect only if no other failed.
    Verdict failing = named(Verdict.FAILED).isEmpty() ? Verdict.INTERRUPTED : Verdict.FAILED;
    List<TestResult> failures = named(failing);
    List<Report.Line> lines = List.of();
    if (failures.isEmpty()) {
      warnings.removeIf(warning -> !Warnings.mattersWhenGreen(warning));
    } else {
      try {
        lines = rank(new BuildSpectrum(recordings, t -> t.verdict() == failing), settings);
      } catch (RuntimeException | LinkageError | VirtualMachineError e) {
        warnings.add(Warnings.internalError("ranking", e));
      }
    }
    List<Warning> merged = onePerCode();
    return new Report(
        settings.ranking(),
        counts(),
        failures,
        named(Verdict.FLAKY),
        lines,
        // A green build prints one line at most.
        failures.isEmpty() ? merged.stream().limit(1).toList() : merged);
  }

  private List<Report.Line> rank(BuildSpectrum spectrum, Settings settings) {
    List<Report.Line> lines = new ArrayList<>();
    Set<String> missing = new TreeSet<>();
    for (Suspect suspect :
        Localizer.rank(spectrum.matrix(), spectrum.stacks(), settings.ranking())) {
      CodeLine line = spectrum.line(suspect.place().block());
      List<String> source = sources.computeIfAbsent(line.file().path(), p -> line.file().lines());
      if (source.isEmpty()) {
        missing.add(line.file().name());
      }
      lines.add(new Report.Line(root.relative(line.file().path()), line, source, suspect));
    }
    if (!missing.isEmpty()) {
      warnings.add(Warnings.sourceMissing(List.copyOf(missing)));
    }
    if (!spectrum.failuresWithoutMainCode().isEmpty()
        && warnings.stream().noneMatch(Warnings::explainsMissingLines)) {
      warnings.add(Warnings.noMainCode(spectrum.failuresWithoutMainCode()));
    }
    return lines;
  }

  private List<TestResult> named(Verdict verdict) {
    return tests.stream().filter(test -> test.verdict() == verdict).toList();
  }

  /** Counts what Surefire's XML has, or what the agent saw where that is turned off. */
  private Report.TestCounts counts() {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    for (Recording recording : recordings) {
      boolean withoutXml =
          recording.warnings().stream().noneMatch(Warnings::explainsMissingXml)
              && recording.tests().stream().noneMatch(TestResult::reported);
      recording.tests().stream()
          .filter(test -> test.reported() || withoutXml)
          .forEach(test -> counts.merge(test.verdict(), 1, Integer::sum));
    }
    return new Report.TestCounts(
        counts.getOrDefault(Verdict.PASSED, 0),
        counts.getOrDefault(Verdict.FAILED, 0),
        counts.getOrDefault(Verdict.SKIPPED, 0),
        counts.getOrDefault(Verdict.FLAKY, 0));
  }

  /** Fifty modules with the same trouble make one warning, not fifty. */
  private List<Warning> onePerCode() {
    Map<String, List<Warning>> byCode = new LinkedHashMap<>();
    for (Warning warning : new LinkedHashSet<>(warnings)) {
      byCode.computeIfAbsent(warning.code(), code -> new ArrayList<>()).add(warning);
    }
    return byCode.values().stream().map(Warnings::summary).toList();
  }
}
