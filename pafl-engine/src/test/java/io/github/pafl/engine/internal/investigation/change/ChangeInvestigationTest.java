package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Refusal;
import io.github.pafl.agent.internal.journal.RefusedException;
import io.github.pafl.engine.internal.OnFeesProgram;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.ScriptedRunner;
import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On scripted outcomes: the test {@code currency} fails, and each of some files has one edit. */
class ChangeInvestigationTest extends OnFeesProgram {
  private static final Refusal REFUSAL = new Refusal(Refusal.Kind.PROGRAM, "rm", "rm");
  private static final List<FileChange> EIGHT_EDITS =
      Stream.of("abcdefgh".split(""))
          .map(name -> ScriptedChanges.ROOT.resolve(name + ".txt"))
          .map(file -> new FileChange(file, "x\n", file, "y\n"))
          .toList();

  private final ExecutionRecord execution = build.observe();
  private final TestCase test = SampleBuild.test(execution, "currency");
  private ScriptedChanges project = new ScriptedChanges();
  private ScriptedRunner runner;
  private Predicate<Set<String>> refused = files -> false;
  private String server = "";
  private Predicate<Set<String>> inSharedJvm;

  private Set<String> undone() {
    return project.built.paths().stream().map(FileChange::stemOf).collect(toSet());
  }

  private Cause investigate(int seconds, Predicate<Set<String>> passes) {
    runner =
        new ScriptedRunner(
            (experiment, each) ->
                refused.test(undone())
                    ? TestOutcome.of(REFUSAL)
                    : (sharesJvm(experiment) && inSharedJvm != null ? inSharedJvm : passes)
                            .test(undone())
                        ? TestOutcome.of(Outcome.PASSED)
                        : failureOf(each));
    project.changes.put(ScriptedChanges.LAST_COMMIT, EIGHT_EDITS);

    return ((Finding.Explanation)
            project.investigate(execution, List.of(test), runner, seconds).get(test).get(0))
        .cause();
  }

  private List<Experiment> runsInCopy() {
    return runner.asked().stream()
        .filter(each -> each.variant() instanceof Variant.InCopy)
        .toList();
  }

  private static boolean sharesJvm(Experiment experiment) {
    return ((Experiment.Fresh) experiment).variant().sharesJvm();
  }

  private TestOutcome failureOf(TestCase each) {
    TestOutcome failure = ScriptedRunner.asBefore(each, null);
    failure.details().server = server;
    return failure;
  }

  private static List<String> filesOf(Cause cause) {
    return cause.excerpts().stream()
        .map(excerpt -> FileChange.stemOf(excerpt.place().file()))
        .toList();
  }

  @Test
  void twoEditsThatEachBreakTheTestAreOneCause() {
    Cause cause = investigate(100, files -> files.containsAll(Set.of("c", "g")));

    assertThat(cause.claimFor(1))
        .isEqualTo("2 of your 8 changes broke 1 test. With both undone, the test passes.");
    assertThat(filesOf(cause)).containsExactly("c", "g");
  }

  @Test
  void theSharedJvmSteersTheSearchAndNewJvmsCheckItsAnswer() {
    assertThat(filesOf(investigate(100, files -> files.contains("g")))).containsExactly("g");
    // Five passes, of which the first does not count, and four controls.
    assertThat(runsInCopy()).filteredOn(each -> !sharesJvm(each)).hasSize(9);
  }

  @Test
  void withNoTimeForNewJvmsTheSharedOneChecksTheAnswer() {
    execution
        .durations()
        .add(
            Duration.ofSeconds(6),
            List.of(SampleBuild.test(execution, "total").id()),
            List.of(Duration.ZERO));
    assertThat(investigate(30, files -> files.contains("g")).checked()).isTrue();
    assertThat(runsInCopy()).isNotEmpty().allMatch(ChangeInvestigationTest::sharesJvm);
  }

  @Test
  void aSharedJvmThatKeepsWhatItFirstLoadedClearsNothing() {
    inSharedJvm = files -> false;
    assertThat(filesOf(investigate(100, files -> files.contains("g")))).containsExactly("g");
  }

  @Test
  void aSharedJvmInWhichTheControlPassesIsGivenUp() {
    inSharedJvm = files -> true;
    assertThat(filesOf(investigate(100, files -> files.contains("g")))).containsExactly("g");
  }

  @Test
  void aHarmlessEditThatIsSlowToUndoStaysAsItIs() {
    project.slowToChange.add("b");
    Cause cause =
        investigate(
            100,
            files -> {
              assertThat(files).doesNotContain("b");
              return files.contains("g");
            });
    assertThat(filesOf(cause)).containsExactly("g");
  }

  @Test
  void whereTheSharedJvmMisleadsTheSearchGoesOnWithoutIt() {
    inSharedJvm = files -> files.contains("e");

    Cause cause = investigate(100, files -> files.contains("g"));

    assertThat(cause.checked()).isTrue();
    assertThat(filesOf(cause)).containsExactly("g");
  }

  @Test
  void aPassThatDoesNotRepeatIsNoCause() {
    AtomicInteger runs = new AtomicInteger();

    assertThat(investigate(100, files -> runs.incrementAndGet() == 1).checked()).isFalse();
  }

  @Test
  void theLikeliestEditIsUndoneBeforeTheControlRuns() {
    List<Set<String>> runs = new ArrayList<>();
    Cause cause = investigate(100, files -> runs.add(Set.copyOf(files)) && files.contains("a"));

    assertThat(cause.checked()).isTrue();
    assertThat(runs).startsWith(Set.of("a"), Set.of()).containsOnly(Set.of("a"), Set.of());
  }

  @Test
  void aTestThatFailsHalfOfTheTimeGetsACheckedEditInUnderOneBuildInAHundred() {
    Random random = new Random(28);

    assertThat(
            IntStream.range(0, 2_000)
                .filter(
                    build ->
                        investigate(100, files -> random.nextBoolean())
                            instanceof Cause.CheckedChange)
                .count())
        .isLessThan(20);
  }

  @Test
  void aServerMayRememberTheBuildsRunSoTheChangesAreNotCleared() {
    server = "localhost:5432";

    Cause cause = investigate(100, files -> false);

    assertThat(cause.checked()).isFalse();
    assertThat(cause.notes().get(0).text()).contains("does not clear them: it uses localhost:5432");
  }

  @Test
  void anEarlyPassThatDidNotRepeatDoesNotStandInForTheLastControl() {
    project.changes.put(ScriptedChanges.LAST_COMMIT, EIGHT_EDITS);
    project.changes.put(new Base(Base.Kind.FORK, "7654321", "main"), EIGHT_EDITS);
    AtomicInteger runs = new AtomicInteger();

    assertThat(investigate(100, files -> !Set.of(2, 3).contains(runs.incrementAndGet())).checked())
        .isFalse();
  }

  @Test
  void aTestThatStopsFailingByItselfHasNoCause() {
    inSharedJvm = files -> true;
    AtomicInteger runs = new AtomicInteger();

    Cause cause = investigate(100, files -> runs.incrementAndGet() > 2);

    assertThat(cause.checked()).isFalse();
    assertThat(cause.notes()).contains(Causes.UNSTEADY);
  }

  @Test
  void aTestThatPassesInTheControlHasNoCause() {
    assertThat(investigate(100, files -> true).checked()).isFalse();
  }

  @Test
  void whenTheBudgetEndsItSaysHowFarItCame() {
    Cause cause = investigate(5, files -> files.contains("c"));

    assertThat(cause.checked()).isFalse();
    assertThat(cause.claimFor(1)).contains("one of these 4 changes");
    assertThat(filesOf(cause)).hasSize(4).contains("c");
    assertThat(execution.recording().warnings()).map(Warning::code).contains("budget-exhausted");
  }

  @Test
  void theSameFailureAtTheBaseIsOlder() {
    assertThat(investigate(100, files -> false).kind()).isEqualTo("already-failing");
  }

  @Test
  void aChangeThatCannotBeUndoneIsNotCleared() {
    project.leftOut.add(ScriptedChanges.ROOT.resolve("link.txt"));

    Cause cause = investigate(100, files -> false);

    assertThat(cause.kind()).isEqualTo("change");
    assertThat(cause.checked()).isFalse();
    assertThat(filesOf(cause)).containsExactly("link");
  }

  @Test
  void aRefusedBaseClearsNothing() {
    refused = files -> !files.isEmpty();

    Cause cause = investigate(100, files -> false);

    assertThat(cause.kind()).isEqualTo("change");
    assertThat(cause.checked()).isFalse();
  }

  @Test
  void editsAreNotSaidToActTogetherWhereOneAloneWasRefused() {
    refused = files -> files.contains("g") && !files.contains("c");

    Cause cause = investigate(100, files -> files.contains("g"));

    assertThat(cause.checked()).isFalse();
    assertThat(cause.claimFor(1)).contains("one of these 2 changes", "not safe");
  }

  @Test
  void theRefusalOfAnotherEditDoesNotKeepTheCauseFromBeingChecked() {
    refused = files -> files.equals(Set.of("a"));

    assertThat(investigate(100, files -> files.contains("b")).checked()).isTrue();
  }

  @Test
  void whereMavenIsRefusedTheUnchangedCopyItBuildsNoFurtherVariant() {
    project =
        new ScriptedChanges() {
          @Override
          public Way wayFor(ChangedFiles files, Set<String> testClasses, Budget budget) {
            return Way.BUILD_TOOL;
          }

          @Override
          public Built build(ChangedFiles files, Way way, Set<String> testClasses, Budget budget)
              throws IOException {
            builds++;
            throw new RefusedException(REFUSAL);
          }
        };

    assertThat(investigate(100, files -> true).checked()).isFalse();
    assertThat(project.builds).as("the likeliest edit, and the control").isEqualTo(2);
    assertThat(runner.asked()).isEmpty();
  }

  @Test
  void anEditWithoutWhichTheTestFailedAlikeIsNoGuess() {
    inSharedJvm = files -> true;
    refused = files -> !files.isEmpty() && !files.equals(Set.of("a"));
    assertThat(filesOf(investigate(100, files -> false))).containsExactly("b", "c", "d");
  }
}
