package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.RefusalWarnings;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is said about one build.
 *
 * @param failures the failing tests that the ranking explains
 * @param causes best first
 * @param answers those causes and the suspects, as the reader is shown them
 * @param commands those that run the failing tests again, one for each execution
 * @param deeperCommand runs the first of those executions with the experiments of {@code
 *     depth=perturb}, or is ""
 */
public record Report(
    RankingOptions options,
    TestsRan ran,
    TestCounts tests,
    List<TestResult> failures,
    List<TestResult> flaky,
    List<CauseView> causes,
    List<Answer> answers,
    Ranking ranking,
    ShownSources sources,
    List<String> commands,
    String deeperCommand,
    List<Warning> warnings) {
  /** A first suspect with this probability or more is right three times in four. */
  public static final double LIKELY = 0.75;

  /** How sure the report is of what it leads with. */
  public enum Lead {
    CHECKED,
    LIKELY,
    UNSURE,
    NONE
  }

  public Lead lead() {
    if (causes.stream().anyMatch(CauseView::explains)) {
      return Lead.CHECKED;
    } else if (isExplained()
        ? causes.get(0).cause().isWhole() && !causes.get(0).excerpts().isEmpty()
        : allLead()) {
      return Lead.LIKELY;
    }
    return !offersLines() && causes.stream().allMatch(cause -> cause.excerpts().isEmpty())
        ? Lead.NONE
        : Lead.UNSURE;
  }

  /**
   * Whether some lines are guesses, and the experiments of {@code depth=perturb} have not run, and
   * could. They need a trace.
   */
  public boolean mayGainFromExperiments() {
    return !deeperCommand.isEmpty()
        && ranking.findings().isEmpty()
        && ranking.suspects().stream().anyMatch(own -> own.doubt().isPresent())
        && (failures.stream().anyMatch(test -> test.failure().traced() != null)
            || warnings.stream().noneMatch(warning -> warning.code().equals(RefusalWarnings.CODE)));
  }

  /** Whether some lines are still to be judged, and a run has the values to judge them by. */
  public boolean isWorthInspecting() {
    return offersLines() && !ranking.debugging().runs().isEmpty();
  }

  private boolean allLead() {
    return offersLines()
        && ranking.suspects().stream().allMatch(own -> own.isEmpty() || own.leadsWith(LIKELY));
  }

  /** Surefire has named the tests, which is enough if one list of lines is for all of them. */
  public boolean namesTestsOf(Answer answer) {
    return !answer.tests().isEmpty()
        && (answer.cause() != null || answer.tests().size() < failures.size());
  }

  /** Whether any answer has a line that is worth showing. */
  public boolean offersLines() {
    return ranking.suspects().stream().anyMatch(own -> !own.isEmpty());
  }

  /** Other techniques and the user's judgments order the lines by something else. */
  public boolean showsChances() {
    return options.technique() == Technique.COMBINED && ranking.debugging().judged().isEmpty();
  }

  /** Why the evidence for those lines is weak. */
  public List<String> cautions() {
    return offersLines() ? ranking.cautions() : List.of();
  }

  /**
   * The warnings that go before the answers. Without its history, a red build's are much weaker.
   */
  public List<Warning> warningsBefore() {
    return warnings.stream()
        .filter(warning -> !failures.isEmpty() && warning.code().equals(Warnings.NO_SUCH_BASE))
        .toList();
  }

  public List<Warning> warningsAfter() {
    return warnings.stream().filter(warning -> !warningsBefore().contains(warning)).toList();
  }

  /** Whether each failure has a cause that leaves no line to look for. */
  public boolean isExplained() {
    return !failures.isEmpty() && failures.stream().allMatch(test -> test.failure().isExplained());
  }

  /**
   * The ranking for some failures: that of their group if they are in one that no cause has
   * narrowed, or else that of all.
   */
  public List<RankedLine> linesFor(List<TestResult> tests) {
    List<Suspects> groups =
        ranking.suspects().stream()
            .filter(group -> group.tests().stream().anyMatch(tests::contains))
            .toList();
    return groups.size() == 1 && !groups.get(0).confined() && groups.get(0).showsChances()
        ? groups.get(0).ranked()
        : lines();
  }

  /** Best first. */
  public List<RankedLine> lines() {
    return ranking.lines();
  }

  /** This report with one more warning, unless it has one of that kind. */
  public Report with(Warning warning) {
    if (warnings.stream().anyMatch(known -> known.code().equals(warning.code()))) {
      return this;
    }
    List<Warning> all = Stream.concat(warnings.stream(), Stream.of(warning)).toList();
    return new Report(
        options,
        ran,
        tests,
        failures,
        flaky,
        causes,
        answers,
        ranking,
        sources,
        commands,
        deeperCommand,
        all);
  }

  /**
   * Each test under one heading.
   *
   * @param reused the passing tests of earlier runs that count in the ranking
   */
  public record TestCounts(int passed, int failed, int skipped, int flaky, int reused) {}

  /**
   * The suspects.
   *
   * @param suspects for each group of the failures that leave a line to look for
   * @param diagnoses the likeliest first
   * @param searchComplete false if the search for diagnoses was cut short
   * @param cautions why the evidence is weak, in plain words
   */
  public record Ranking(
      List<RankedLine> lines,
      List<Suspects> suspects,
      List<Explanation> diagnoses,
      boolean searchComplete,
      List<String> cautions,
      List<SliceView> slices,
      List<FindingsView> findings,
      Context context,
      Debugging debugging) {
    public static final Ranking NONE =
        new Ranking(
            List.of(),
            List.of(),
            List.of(),
            true,
            List.of(),
            List.of(),
            List.of(),
            Context.NONE,
            Debugging.NONE);

    public @Nullable FindingsView findingsOf(TestResult failure) {
      return findings.stream().filter(view -> view.test().equals(failure)).findFirst().orElse(null);
    }

    public @Nullable SliceView sliceOf(TestResult failure) {
      return slices.stream().filter(slice -> slice.test().equals(failure)).findFirst().orElse(null);
    }
  }

  /** A diagnosis: faults that together explain every failure. */
  public record Explanation(double probability, List<Fault> faults) {}

  /**
   * Lines that the tests cannot tell apart, best first.
   *
   * @param explains the failing tests that ran them
   */
  public record Fault(List<RankedLine> lines, List<TestResult> explains) {}
}
