package io.github.pafl.engine.internal.investigation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.RecordingReader;
import io.github.pafl.engine.internal.recording.RecordingWriter;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the investigations make of the program {@code reasons}, in real JVMs. */
class ReasonsTest {
  private static SampleBuild build;
  private static ExecutionRecord execution;
  private static Report report;

  @BeforeAll
  static void investigateOnce(@TempDir Path directory) throws IOException {
    build = new SampleBuild("reasons", directory);
    execution = build.investigate(Depth.TRACE);
    report = build.report(execution.recording());
  }

  @AfterAll
  static void closeBuild() {
    build.close();
  }

  private static CauseView causeOf(String method) {
    return report.causes().stream()
        .filter(cause -> cause.tests().stream().anyMatch(test -> test.id().method().equals(method)))
        .findFirst()
        .orElse(null);
  }

  private static List<String> stepsOf(String method) {
    return causeOf(method).because().steps().stream()
        .map(step -> step.place().line() + " " + step.reason())
        .toList();
  }

  @Test
  void onlyTheWriteThatMakesTheDifferenceIsBlamedOnAnotherTest() {
    assertThat(causeOf("empty").text())
        .endsWith("DeskTest.admits(), which changed what Desk.GUESTS holds at DeskTest.java:16.");
    assertThat(stepsOf("empty"))
        .startsWith("15 GUESTS.size() gave 0 when the test ran alone, and now gives 1.");
  }

  @Test
  void aTestThatPassesOnAnEarlierDayDependsOnTheDate() {
    CauseView cause = causeOf("expired");

    assertThat(cause.kind()).isEqualTo("surroundings");
    assertThat(cause.checked()).isTrue();
    assertThat(cause.excerpts()).map(excerpt -> excerpt.place().line()).containsExactly(19);
  }

  @Test
  void anExceptionThatAFutureKeepsIsTheCause() {
    assertThat(causeOf("lost").detail()).startsWith("NullPointerException on another thread");
    assertThat(stepsOf("lost"))
        .containsExactly("32 name was null, so this line threw NullPointerException.");
  }

  @Test
  void anExceptionThatPassingTestsCatchTooIsNoCause() {
    assertThat(causeOf("usual")).isNull();
  }

  @Test
  void anExceptionThatIsReportedWithoutItsWrapperHasReachedTheTest() {
    assertThat(causeOf("reflected")).isNull();
  }

  @Test
  void anArgumentThatChangedAfterItsCallIsFollowedToTheChange() {
    assertThat(stepsOf("altered"))
        .startsWith(
            "49 The mock was given [4], as the test expects.",
            "50 This line then changed that same object.");
  }

  @Test
  void eachFailedAssertionHasItsChain() {
    assertThat(report.ranking().slices())
        .filteredOn(slice -> slice.test().id().method().equals("both"))
        .flatMap(SliceView::ofChecks)
        .map(SliceView.Chain::title)
        .containsExactly(
            "From DeskTest.both() back to Desk.java:54",
            "From DeskTest.both() back to Desk.java:58");
  }

  @Test
  void swappedArgumentsAreNoticed() {
    assertThat(
            SampleBuild.test(execution, "swapped").result().failure().found(Finding.Remark.class))
        .singleElement()
        .matches(remark -> remark.text().text().contains("the other way round"));
    assertThat(SampleBuild.test(execution, "usual").result().failure().found(Finding.Remark.class))
        .isEmpty();
  }

  @Test
  void theReasonsAreStoredWithTheRecording(@TempDir Path module) throws IOException {
    Path file = module.resolve("copy.pafl");
    RecordingWriter.write(execution.recording(), file, module);
    Function<Recording, List<Object>> reasons =
        recording ->
            recording.tests().stream()
                .flatMap(test -> test.failure().findings().stream())
                .filter(
                    each ->
                        each instanceof Finding.Step
                            || each instanceof Finding.Remark
                            || each instanceof Finding.Passing)
                .map(
                    each ->
                        each instanceof Finding.Passing passing ? passing.firstDifference() : each)
                .toList();

    assertThat(reasons.apply(RecordingReader.read(file, module)))
        .hasSizeGreaterThan(5)
        .isEqualTo(reasons.apply(execution.recording()));
  }
}
