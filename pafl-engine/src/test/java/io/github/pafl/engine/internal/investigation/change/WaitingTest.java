package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.OnFeesProgram;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.ScriptedRunner;
import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.GreenBuild;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the search does without, for lack of time or because the last green build has shown it. */
class WaitingTest extends OnFeesProgram {
  private static final Base GREEN = new Base(Base.Kind.LAST_GREEN, "1234567", "");

  private final ExecutionRecord execution = build.observe();
  private final TestCase test = SampleBuild.test(execution, "currency");
  private final ScriptedChanges project = new ScriptedChanges();
  private final List<Set<String>> runs = new ArrayList<>();

  private static List<FileChange> edits(String names) {
    return Stream.of(names.split(""))
        .map(name -> ScriptedChanges.ROOT.resolve(name + ".txt"))
        .map(file -> new FileChange(file, "x\n", file, "y\n"))
        .toList();
  }

  private void takes(TestCase which, int seconds) {
    execution
        .durations()
        .add(Duration.ZERO, List.of(which.id()), List.of(Duration.ofSeconds(seconds)));
  }

  private Map<TestCase, List<Finding>> investigate(
      List<TestCase> tests, int seconds, String guilty) {
    return project.investigate(
        execution,
        tests,
        new ScriptedRunner(
            (experiment, each) -> {
              Set<String> undone =
                  project.built.paths().stream().map(FileChange::stemOf).collect(toSet());
              runs.add(undone);
              return undone.contains(guilty)
                  ? TestOutcome.of(Outcome.PASSED)
                  : ScriptedRunner.asBefore(each, null);
            }),
        seconds);
  }

  private Cause cause(int seconds, String guilty) {
    return ((Finding.Explanation) investigate(List.of(test), seconds, guilty).get(test).get(0))
        .cause();
  }

  private List<String> warnings() {
    return execution.recording().warnings().stream().map(Warning::text).toList();
  }

  private void afterGreen(String since, boolean passed, String... otherSurroundings) {
    project.changes.put(GREEN, since.isEmpty() ? List.of() : edits(since));
    project.changes.put(ScriptedChanges.LAST_COMMIT, edits("abcdefgh"));
    project.green =
        new GreenBuild(GREEN, any -> passed, List.of(otherSurroundings), List.of(), Map.of());
  }

  @Test
  void nothingStartsThatCannotEnd() {
    project.changes.put(ScriptedChanges.LAST_COMMIT, edits("ab"));
    takes(test, 70);

    assertThat(cause(60, "a").checked()).isFalse();
    assertThat(runs).isEmpty();
    assertThat(warnings())
        .containsExactly("There was no time to check which change broke each test.");
  }

  @Test
  void withTimeForOneRunItSaysWhatThatShowed() {
    project.changes.put(ScriptedChanges.LAST_COMMIT, edits("abc"));

    assertThat(cause(1, "a").claimFor(1))
        .startsWith("1 of your 3 changes probably broke 1 test. With it undone, the test passed");
    assertThat(cause(1, "b").excerpts())
        .map(excerpt -> excerpt.place().shortName())
        .containsExactly("b.txt:1", "c.txt:1");
  }

  @Test
  void theOnlyCandidateOfASlowTestIsNamedWithNoRun() {
    project.changes.put(ScriptedChanges.LAST_COMMIT, edits("a"));
    project.byDefault = true;
    takes(test, 5);

    assertThat(cause(60, "a").claimFor(1)).startsWith("Your change may have broken 1 test.");
    assertThat(runs).isEmpty();
    assertThat(warnings()).singleElement().asString().startsWith("Only one change is in question");
  }

  @Test
  void aBudgetOfTheUsersOwnBuysThatProof() {
    project.changes.put(ScriptedChanges.LAST_COMMIT, edits("a"));
    takes(test, 5);

    assertThat(cause(60, "a").checked()).isTrue();
  }

  @Test
  void aSlowTestDoesNotKeepAQuickOneFromBeingChecked() {
    TestCase slow = SampleBuild.test(execution, "yearly");
    project.changes.put(ScriptedChanges.LAST_COMMIT, edits("ab"));
    takes(slow, 50);

    Map<TestCase, List<Finding>> findings = investigate(List.of(slow, test), 60, "a");

    assertThat(((Finding.Explanation) findings.get(test).get(0)).cause().checked()).isTrue();
    assertThat(((Finding.Explanation) findings.get(slow).get(0)).cause().checked()).isFalse();
  }

  @Test
  void theLastGreenBuildIsTheBaseAndNeedsNoRun() {
    afterGreen("efgh", true);

    assertThat(cause(100, "g").claimFor(1)).startsWith("1 of your 4 changes broke 1 test.");
    assertThat(runs).doesNotContain(Set.of("e", "f", "g", "h")).noneMatch(run -> run.contains("a"));
  }

  @Test
  void underAnotherJdkItDoesNeedOne() {
    afterGreen("efgh", true, "the JDK was 17 and is 21");

    assertThat(cause(100, "g").checked()).isTrue();
    assertThat(runs).contains(Set.of("e", "f", "g", "h"));
  }

  @Test
  void aGreenBuildWhoseCodeFailsTodayIsNoPassThatWasSeen() {
    afterGreen("gh", true);

    for (int seconds = 2; seconds < 12; seconds++) {
      assertThat(investigate(List.of(test), seconds, "none").toString()).doesNotContain("passed");
    }
    assertThat(cause(100, "none")).isInstanceOf(Cause.AlreadyFailing.class);
  }

  @Test
  void changesThatCannotBeToldAreNotTakenForNone() {
    afterGreen("", true);
    project.leftOut.add(ScriptedChanges.ROOT);

    assertThat(cause(100, "a").checked()).isTrue();
  }

  @Test
  void aGreenBuildThatDidNotRunTheTestIsNoBase() {
    afterGreen("efgh", false);

    assertThat(cause(100, "a").claimFor(1)).startsWith("1 of your 8 changes broke 1 test.");
  }

  @Test
  void editsThatTheTestHasPassedWithAreNoSuspects() {
    afterGreen("", true, "the JDK was 17 and is 21");

    Cause cause = cause(100, "a");

    assertThat(cause.excerpts()).isEmpty();
    assertThat(cause.claimFor(1)).startsWith("1 test passed in the last green build");
    assertThat(cause.notes())
        .map(Wording::text)
        .containsExactly("What differs from the last green build: the JDK was 17 and is 21.");
    assertThat(runs).isEmpty();
  }

  @Test
  void aFailureWithSwappedJarsClearsNothingUntilMavenHasBuiltTheBase() {
    List<VariantBuilder.Way> ways = new ArrayList<>();
    ScriptedChanges swapping =
        new ScriptedChanges() {
          @Override
          public Way wayFor(ChangedFiles files, Set<String> testClasses, Budget budget) {
            return files.isEmpty() ? Way.DIRECT : Way.OTHER_JARS;
          }

          @Override
          public Built build(ChangedFiles files, Way way, Set<String> testClasses, Budget budget)
              throws IOException {
            ways.add(way);
            return super.build(files, way, testClasses, budget);
          }
        };
    swapping.changes.put(ScriptedChanges.LAST_COMMIT, edits("a"));
    ScriptedRunner runner =
        new ScriptedRunner(
            (experiment, each) ->
                !swapping.built.isEmpty()
                        && ways.get(ways.size() - 1) == VariantBuilder.Way.BUILD_TOOL
                    ? TestOutcome.of(Outcome.PASSED)
                    : ScriptedRunner.asBefore(each, null));

    Finding finding = swapping.investigate(execution, List.of(test), runner, 100).get(test).get(0);

    assertThat(ways).startsWith(VariantBuilder.Way.OTHER_JARS);
    assertThat(((Finding.Explanation) finding).cause()).isInstanceOf(Cause.CheckedChange.class);
  }
}
