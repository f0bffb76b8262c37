package io.github.pafl.engine.internal.investigation.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Disposable;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.protocol.Observations;
import io.github.pafl.engine.internal.protocol.Refusals;
import io.github.pafl.engine.internal.ranking.recorded.RankingSoFar;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import io.github.pafl.engine.internal.run.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In real JVMs, on the program {@code mending}. */
class MutationInvestigationTest {
  private static final Map<String, Failure> FAILURES = new HashMap<>();

  @BeforeAll
  static void investigateOnce(@TempDir Path directory) throws IOException {
    try (SampleBuild build = new SampleBuild("mending", directory);
        ExperimentRunner runner = build.runner()) {
      ExecutionRecord execution = build.observe();
      List<TestCase> tests = SampleBuild.testsOf(execution);
      InvestigationContext context =
          new InvestigationContext(
              new TestSuite(
                  execution,
                  Depth.PERTURB,
                  test -> true,
                  () -> runner,
                  Disposable.NOTHING,
                  null,
                  build.javaSources(),
                  null),
              tests,
              new RankingSoFar(
                  () -> List.of(execution.recording()), test -> true, SampleBuild.OPTIONS),
              runner,
              SampleBuild.budget(),
              new Observations(),
              new HashMap<>(),
              new Refusals(),
              sentence -> {},
              List::of);
      // One at a time, since only so many failures get a search of their own.
      for (TestCase failure : tests.stream().filter(TestCase::failed).toList()) {
        FAILURES.put(
            failure.method(),
            Failure.NONE.withFindings(
                new MutationInvestigation().investigate(List.of(failure), context).get(failure)));
      }
    }
  }

  @Test
  void theMostNaturalEditThatBreaksNothingIsTheFix() {
    Cause fix = FAILURES.get("heavy").causes().get(0);

    assertThat(fix.checked()).isTrue();
    assertThat(fix.claimFor(1)).endsWith("The 2 passing tests that run this code still pass.");
    assertThat(fix.excerpts().get(0).diff())
        .containsExactly(
            "-    if (kilos > 10) { // Should be >=.", "+    if (kilos >= 10) { // Should be >=.");
    assertThat(fix.patch()).startsWith("diff --git a/src/main/java/mending/Shop.java");
  }

  @Test
  void missingCodeIsShownAsAGap() {
    Cause.Excerpt place = FAILURES.get("nobody").causes().get(0).excerpts().get(0);

    assertThat(place.reason().text()).isEqualTo("added between lines 13 and 14");
    assertThat(place.diff())
        .containsExactly("+    if (name == null) {", "+      return 0;", "+    }");
  }

  @Test
  void anEditThatBreaksAPassingTestIsOnlyEvidence() {
    assertThat(FAILURES.get("manyStamps").causes()).isEmpty();
    assertThat(FAILURES.get("manyStamps").findings())
        .extracting(Finding::kind)
        .contains("breaking-edit")
        .doesNotContain("mending-edit");
  }

  @Test
  void skippingTheCodeUnderTestIsNoFix() {
    assertThat(FAILURES.get("registers").findings())
        .extracting(Finding::kind)
        .contains("mending-edit");
    assertThat(FAILURES.get("registers").causes()).isEmpty();
  }

  @Test
  void aForgottenUpdateAndAForgottenTermAreAdded() {
    assertThat(FAILURES.get("counts").causes().get(0).excerpts().get(0).diff())
        .containsExactly("+    sold++;");
    assertThat(FAILURES.get("givesChange").causes().get(0).excerpts().get(0).diff())
        .contains("+    return paid - price; // Lacks a term.");
  }
}
