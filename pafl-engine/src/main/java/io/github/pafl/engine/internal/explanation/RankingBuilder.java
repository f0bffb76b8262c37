package io.github.pafl.engine.internal.explanation;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.Diagnoses;
import io.github.pafl.engine.Diagnosis;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.explanation.model.Context;
import io.github.pafl.engine.internal.explanation.model.Debugging;
import io.github.pafl.engine.internal.explanation.model.FindingsView;
import io.github.pafl.engine.internal.explanation.model.GraphView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.explanation.model.ShownSources;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.method.debug.Feedback;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.engine.internal.ranking.recorded.BuildSpectrum;
import io.github.pafl.engine.internal.ranking.recorded.Localization;
import io.github.pafl.engine.internal.ranking.recorded.Slices;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.code.ProjectLayout;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts the engine's results in terms of files, lines and tests. */
final class RankingBuilder {
  private static final int MAX_DIAGNOSES = 50;
  private static final int HUGE_TIE = 10;

  /** So many runs can be stepped through. Each may have half of the steps that are left. */
  private static final int RUNS = 10;

  private static final int STEPS = 30_000;

  private final ProjectLayout root;
  private final BuildSpectrum spectrum;

  private final RankedLines lines;
  private final Diagnoses<Integer> diagnoses;

  private final Localization localization;
  private final ReportSettings settings;
  private final RankedLines original;
  private final Judgments judgments;
  private final Feedback feedback;

  RankingBuilder(
      ProjectLayout root,
      Localization localization,
      ShownSources sources,
      ReportSettings settings) {
    this.root = root;
    this.localization = localization;
    this.settings = settings;
    spectrum = localization.spectrum();
    List<Suspect> suspects = localization.localizer().rank();

    original = new RankedLines(root, spectrum, sources, suspects);
    judgments = new Judgments(settings.debug(), original.all());
    feedback = localization.feedbackOn(suspects);
    lines =
        original.at(feedback.apply(settings.debug().rule(), judgments.correct, judgments.faulty));
    diagnoses = localization.localizer().diagnoses();
  }

  Optional<Warning> unmatchedJudgments() {
    return judgments.warning();
  }

  /** The suspects of each group of failures, as yet without slices. */
  List<Suspects> groups() {
    boolean unjudged = judgments.correct.isEmpty() && judgments.faulty.isEmpty();
    return new SuspectsBuilder(
            localization,
            original,
            unjudged ? UnaryOperator.identity() : this::judged,
            unjudged && settings.ranking().technique() == Technique.COMBINED)
        .build();
  }

  Report.Ranking ranking(List<TestResult> failures, String fingerprint) throws IOException {
    List<Report.Explanation> explanations = explanations();
    List<Suspects> groups = groups();
    IdentityHashMap<TestResult, Suspects> groupOf = new IdentityHashMap<>();
    groups.forEach(group -> group.tests().forEach(test -> groupOf.put(test, group)));
    Context context =
        !settings.forPages()
            ? Context.NONE
            : new ContextBuilder(spectrum, lines)
                .build(groups, failures, settings.ranking().extentFormula());
    Slices slices = localization.slices();
    ChainBuilder chains = new ChainBuilder(slices, lines, original);
    SuspectGraphs graphs =
        new SuspectGraphs(
            spectrum,
            slices,
            original,
            settings.forPages() ? original.all() : List.of(),
            groups,
            settings.debug().bounds());
    List<RunView> runs = new ArrayList<>();
    List<SliceView> views = new ArrayList<>();
    for (TestResult test : slices.tests()) {
      LoadedTrace trace = slices.load(test);
      StepDescriber steps = new StepDescriber(test, trace, lines, settings.values());
      if (settings.forPages()) {
        views.add(
            chains.build(test, trace, steps, groupOf.getOrDefault(test, Suspects.NONE).offered()));
      }
      FailingRun run = trace.run(Slices.storedOf(test).index());
      boolean stepped = run.graph().marksCalls() && runs.size() < RUNS;
      if (!stepped && !graphs.wants(test)) {
        continue;
      }
      CallTree calls = new CallTree(run);
      graphs.draw(test, trace, run, calls, steps);
      if (stepped) {
        int left = STEPS - runs.stream().mapToInt(each -> each.steps().size()).sum();
        runs.add(
            new RunBuilder(
                    run,
                    trace,
                    calls,
                    steps,
                    PassingRun.of(test, trace, run, spectrum.linesOf(test)),
                    Math.max(left / 2, STEPS / 30))
                .build(test, runs.size() + 1, original));
      }
    }
    return new Report.Ranking(
        lines.all(),
        groups.stream()
            .map(
                group ->
                    group.with(
                        views.stream()
                            .filter(view -> group.equals(groupOf.get(view.test())))
                            .toList()))
            .toList(),
        explanations,
        diagnoses.complete(),
        cautions(),
        views,
        findings(failures),
        context,
        debugging(fingerprint, graphs.all(), runs));
  }

  /** A ranking after the user's judgments. */
  private List<Suspect> judged(List<Suspect> suspects) {
    Map<Integer, Suspect> byBlock = new HashMap<>();
    suspects.forEach(suspect -> byBlock.put(suspect.place().block(), suspect));
    return localization
        .feedbackOn(suspects)
        .apply(settings.debug().rule(), judgments.correct, judgments.faulty)
        .stream()
        .map(place -> requireNonNull(byBlock.get(place.block())).at(place))
        .toList();
  }

  /** Those of traced failures come first, in the order of their slices. */
  private List<FindingsView> findings(List<TestResult> failures) {
    FindingsBuilder builder = new FindingsBuilder(root, lines);
    Set<TestResult> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return Stream.concat(localization.slices().tests().stream(), failures.stream())
        .filter(seen::add)
        .flatMap(test -> builder.build(test).stream())
        .toList();
  }

  /** A diagnosis goes when all the lines of one of its faults have been judged. */
  private List<Report.Explanation> explanations() {
    Map<Integer, Report.Fault> faults = new HashMap<>();
    List<Report.Explanation> explanations = new ArrayList<>();
    for (Diagnosis<Integer> diagnosis :
        diagnoses.mostLikelyFirst().stream().limit(MAX_DIAGNOSES).toList()) {
      List<Report.Fault> own =
          diagnosis.faults().stream()
              .map(blocks -> faults.computeIfAbsent(blocks.get(0), first -> fault(blocks)))
              .toList();
      if (own.stream().noneMatch(fault -> fault.lines().isEmpty())) {
        explanations.add(
            new Report.Explanation(
                diagnosis.probability(),
                own.stream()
                    .sorted(Comparator.comparingInt(fault -> fault.lines().get(0).rank()))
                    .toList()));
      }
    }
    return explanations;
  }

  private Debugging debugging(
      String fingerprint, Map<Integer, List<GraphView>> graphs, List<RunView> runs) {
    List<Debugging.Start> starts = new ArrayList<>();
    List<Debugging.Judged> judged = new ArrayList<>();
    for (RankedLine line : original.all()) {
      starts.add(new Debugging.Start(line, feedback.startOf(starts.size())));
      if (judgments.correct.contains(line.block()) || judgments.faulty.contains(line.block())) {
        judged.add(new Debugging.Judged(line, judgments.correct.contains(line.block())));
      }
    }
    return new Debugging(
        fingerprint,
        settings.debug().rule(),
        dependence(),
        starts,
        localization.dependences(),
        judged,
        graphs,
        runs.stream().filter(run -> !run.steps().isEmpty()).toList(),
        settings.debug().answers());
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
    Slices slices = localization.slices();
    for (TestResult test : slices.tests()) {
      List<RankedLine> skipped = lines.among(Arrays.stream(slices.notRepeatedBy(test).toArray()));
      if (!skipped.isEmpty()) {
        cautions.add(
            "The second run of a failing test differed from the build: it failed alike, but did not run "
                + Warnings.count(skipped.size(), "line")
                + " that the build's run did. Such lines are ranked only by which tests ran them.");
        break;
      }
    }
    return cautions;
  }

  private Report.Fault fault(List<Integer> blocks) {
    return new Report.Fault(
        lines.among(blocks.stream().mapToInt(Integer::intValue)),
        spectrum.failures(ran -> ran.contains(blocks.get(0))));
  }

  private Debugging.Dependence dependence() {
    return !localization.slices().tests().isEmpty()
        ? Debugging.Dependence.TRACE
        : spectrum.structure().methods().isEmpty()
            ? Debugging.Dependence.ORDER
            : Debugging.Dependence.CODE;
  }
}
