package io.github.pafl.engine.internal.investigation.order;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.OnFeesProgram;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.ScriptedRunner;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On scripted outcomes for the test {@code currency}, which the build ran after others. */
class OrderInvestigationTest extends OnFeesProgram {
  private final ExecutionRecord execution = build.observe();
  private final TestCase test = SampleBuild.test(execution, "currency");
  private ScriptedRunner runner;

  /** The script gets the methods that run before the test. */
  private Optional<Cause> investigate(
      TestOutcome firstRerun, int seconds, Function<Set<String>, TestOutcome> script) {
    runner =
        new ScriptedRunner(
            (experiment, each) ->
                each.equals(test)
                    ? script.apply(
                        experiment.tests().stream()
                            .filter(other -> !other.equals(test))
                            .map(TestCase::method)
                            .collect(toSet()))
                    : TestOutcome.of(Outcome.PASSED));
    InvestigationContext context = SampleBuild.context(execution, runner, runner.budget(seconds));
    if (firstRerun != null) {
      context.reruns().put(test, firstRerun);
    }
    return new OrderInvestigation()
        .investigate(List.of(test), context).getOrDefault(test, List.of()).stream()
            .map(finding -> ((Finding.Explanation) finding).cause())
            .findFirst();
  }

  private TestOutcome ends(boolean failing) {
    return failing ? ScriptedRunner.asBefore(test, null) : TestOutcome.of(Outcome.PASSED);
  }

  private List<String> earlier() {
    return SampleBuild.testsOf(execution).stream()
        .filter(other -> OrderInvestigation.ranBefore(other, test))
        .sorted(TestCase.IN_ORDER)
        .map(TestCase::method)
        .toList();
  }

  @Test
  void aFailureThatCameBackAtOnceDoesNotRunAgain() {
    assertThat(investigate(null, 100, before -> ends(true))).isEmpty();
    assertThat(runner.asked()).isEmpty();
  }

  @Test
  void thePolluterIsNamed() {
    String polluter = earlier().get(0);

    Cause cause =
        investigate(ends(false), 100, before -> ends(before.contains(polluter))).orElseThrow();

    assertThat(cause.claimFor(1) + " " + cause.detail().text())
        .isEqualTo("1 test passes alone, and fails after FeesTest." + polluter + "().");
  }

  @Test
  void withNoTimeToMakeSureThePolluterIsAGuess() {
    String polluter = earlier().get(earlier().size() - 1);

    Cause cause =
        investigate(ends(false), 6, before -> ends(before.contains(polluter))).orElseThrow();

    assertThat(cause.checked()).isFalse();
    assertThat(cause.claimFor(1)).startsWith("1 test probably passes alone");
    assertThat(cause.notes().get(0).text()).contains("no time for enough runs");
    assertThat(execution.recording().warnings())
        .anyMatch(warning -> warning.text().contains("no time to trace the test"));
  }

  @Test
  void chanceIsHardlyEverTakenForOrder() {
    Random random = new Random(6);
    Map<String, Long> kinds =
        IntStream.range(0, 300)
            .mapToObj(
                round ->
                    investigate(ends(false), 100, before -> ends(random.nextBoolean()))
                        .map(Cause::kind)
                        .orElse(""))
            .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));

    // Eight more runs must all agree, which they do once in 256.
    assertThat(kinds.getOrDefault("order", 0L)).isLessThanOrEqualTo(3);
    assertThat(kinds.get("flaky")).isGreaterThanOrEqualTo(290);
  }

  @Test
  void oneThatOnlyFailedInTheBuildIsFlakyWithItsCounts() {
    Cause cause = investigate(ends(false), 100, before -> ends(false)).orElseThrow();

    int reruns = runner.asked().size();
    assertThat(cause.claimFor(1))
        .isEqualTo(
            "1 test is flaky. With nothing changed, it failed in 1 of "
                + (reruns + 1)
                + " runs, the build's included, and passed in "
                + reruns
                + ".");
  }

  @Test
  void oneThatAlwaysFailsOtherwiseLeavesSomethingBehind() {
    TestOutcome other = ScriptedRunner.failing(test, "it exists already", null);

    assertThat(investigate(other, 100, before -> other)).isEmpty();
    assertThat(execution.recording().warnings())
        .singleElement()
        .asString()
        .contains("leaves something behind");
  }

  @Test
  void withNoTimeForTheEarlierTestsAnotherTestIsOnlyAGuess() {
    assertThat(investigate(ends(false), 1, before -> ends(false)))
        .get()
        .matches(
            cause ->
                !cause.checked()
                    && cause.claimFor(1).endsWith("probably another test, or chance."));
    assertThat(execution.recording().warnings()).singleElement().asString().contains("no time");
  }
}
