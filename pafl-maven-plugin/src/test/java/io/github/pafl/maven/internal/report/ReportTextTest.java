package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.ranking.Place;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.SourceFile;
import io.github.pafl.maven.internal.recording.TestId;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.warning.Warning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The user's text stays text in all that is written. */
class ReportTextTest {
  private static final String HOSTILE = "<script>\"&\u001b[31m\u202e";

  @TempDir Path directory;

  @Test
  void markupIsEscapedInThePageAndTheJson() throws IOException {
    ReportDirectory.write(report(), directory.resolve("pafl"));

    assertThat(directory.resolve("pafl/index.html"))
        .content(UTF_8)
        .contains("&lt;script&gt;&quot;&amp;")
        .doesNotContain("<script>");
    assertThat(directory.resolve("pafl/ranking.json"))
        .content(UTF_8)
        .contains("<script>\\\"&\\u001B");
  }

  @Test
  void escapesDoNotReachTheTerminal() {
    assertThat(ConsoleReport.printable(HOSTILE + "\n"))
        .isEqualTo("<script>\"&\\u001b[31m\\u202e\\u000a");
  }

  @Test
  void noFileOfAnEarlierReportLingers() throws IOException {
    Path old =
        Files.createFile(Files.createDirectories(directory.resolve("pafl")).resolve("old.html"));

    ReportDirectory.write(report(), directory.resolve("pafl"));

    assertThat(old).doesNotExist();
    assertThat(directory.toFile().list()).containsExactly("pafl");
  }

  private static Report report() {
    TestResult test =
        new TestResult(
            TestId.of(HOSTILE, HOSTILE),
            Verdict.FAILED,
            true,
            new Failure(HOSTILE, HOSTILE, ""),
            null);
    CodeLine code = new CodeLine(new SourceFile("F", Path.of("F"), UTF_8, 0), 1, "F", "m", "");
    Evidence evidence = new Evidence(EvidenceKind.COVERAGE, 0, 1, HOSTILE);
    Report.Line line =
        new Report.Line(
            HOSTILE,
            code,
            List.of(HOSTILE),
            new Suspect(new Place(0, 1, 1, 1), List.of(evidence), evidence));
    Report.Fault fault = new Report.Fault(List.of(line), List.of(test));
    return new Report(
        new RankingOptions(Technique.PAFL, Formula.OCHIAI, Formula.OCHIAI),
        new Report.TestCounts(0, 1, 0, 1, 0),
        List.of(test),
        List.of(test),
        new Report.Ranking(
            List.of(line), List.of(new Report.Explanation(1, List.of(fault, fault))), true),
        List.of(new Warning("code", HOSTILE)));
  }
}
