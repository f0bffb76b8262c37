package io.github.pafl.engine.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.OnFeesProgram;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.support.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JvmRunnerTest extends OnFeesProgram {

  private final ExecutionRecord execution = build.observe();

  @Test
  void aFailingTestsClassIsRepeatedInItsJvm() throws IOException {
    List<TestCase> tests =
        Stream.of("total").map(name -> SampleBuild.test(execution, name)).toList();
    try (ExperimentRunner runner = build.runner()) {
      TestOutcome first =
          runner
              .run(
                  new Experiment.Fresh(
                      Variant.UNCHANGED,
                      tests,
                      Experiment.Observed.NOTHING,
                      SampleBuild.budget(),
                      Experiment.Staging.AS_IN_BUILD,
                      1))
              .outcomes()
              .get(0);

      assertThat(first.reproduces(tests.get(0))).isTrue();
      assertThat(first.repeats()).singleElement().matches(again -> again.reproduces(tests.get(0)));
    }
  }

  @Test
  void aJvmThatStartedAheadIsNotUsedOnceTheCopyHasOtherDirectories(@TempDir Path copy)
      throws IOException {
    Path project = execution.code().testClasses().getParent();
    Variant variant =
        new Variant.InCopy(new Relocation(project, copy, copy, Map.of(), null), false);
    String mended =
        Files.readString(build.source("main/java/fees/Fees.java")).replace("> 70", "> 65");

    try (ExperimentRunner runner = build.runner()) {
      assertThat(run(runner, variant, "yearly")).containsExactly(Outcome.FAILED);
      build.compile(
          List.of(Files.writeString(copy.resolve("Fees.java"), mended)), copy.resolve("classes"));

      assertThat(run(runner, variant, "yearly")).containsExactly(Outcome.PASSED);
    }
  }

  @Test
  void aSharedJvmLoadsTheCopyAnewForEachRun(@TempDir Path copy) throws IOException {
    Path project = execution.code().testClasses().getParent();
    Variant variant =
        new Variant.InCopy(new Relocation(project, copy, copy, Map.of(), null), false, true);
    Path fees = build.source("main/java/fees/Fees.java");
    build.compile(FileTrees.childrenOf(build.source("main/java/fees")), copy.resolve("classes"));
    build.compile(
        FileTrees.childrenOf(build.source("test/java/fees")), copy.resolve("test-classes"));
    try (ExperimentRunner runner = build.runner()) {
      assertThat(run(runner, variant, "yearly", "waives"))
          .containsExactly(Outcome.FAILED, Outcome.PASSED);
      List<ProcessHandle> jvms = ProcessHandle.current().children().toList();
      String mended = Files.readString(fees).replace("> 70", "> 65");
      build.compile(
          List.of(Files.writeString(copy.resolve("Fees.java"), mended)), copy.resolve("classes"));
      assertThat(run(runner, variant, "notWaived", "yearly")).containsOnly(Outcome.PASSED);
      assertThat(ProcessHandle.current().children())
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(jvms);
    }
  }

  @Test
  void anyTestsRunInTheOrderGiven() throws IOException {
    try (ExperimentRunner runner = build.runner()) {
      assertThat(run(runner, Variant.UNCHANGED, "notWaived", "waives"))
          .containsExactly(Outcome.PASSED, Outcome.PASSED);
      assertThat(run(runner, Variant.UNCHANGED, "waives", "notWaived"))
          .containsExactly(Outcome.PASSED, Outcome.FAILED);
    }
  }

  @Test
  void aGuardedTestGetsTheClassesAfresh() throws IOException {
    try (ExperimentRunner runner = build.runner()) {
      assertThat(run(runner, Variant.CONTROL, "waives")).containsOnly(Outcome.PASSED);
      assertThat(run(runner, Variant.CONTROL, "notWaived")).containsOnly(Outcome.PASSED);
    }
  }

  private List<Outcome> run(ExperimentRunner runner, Variant variant, String... methods) {
    List<TestCase> tests =
        Stream.of(methods).map(method -> SampleBuild.test(execution, method)).toList();
    ExperimentResult result =
        runner.run(
            Experiment.of(variant, tests, Experiment.Observed.NOTHING, SampleBuild.budget()));
    assertThat(result.trouble()).isNull();
    return result.outcomes().stream().map(TestOutcome::outcome).toList();
  }
}
