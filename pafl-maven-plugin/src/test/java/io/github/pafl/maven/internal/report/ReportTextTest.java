package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.explanation.model.Answer;
import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Context;
import io.github.pafl.engine.internal.explanation.model.Debugging;
import io.github.pafl.engine.internal.explanation.model.FindingsView;
import io.github.pafl.engine.internal.explanation.model.GraphView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.ShownSources;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.explanation.model.TestsRan;
import io.github.pafl.engine.internal.method.debug.FeedbackRule;
import io.github.pafl.engine.internal.method.debug.PathGraph;
import io.github.pafl.engine.internal.method.slice.Slice;
import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.engine.internal.ranking.evidence.Evidence;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.outline.Outlines;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.maven.internal.project.InspectCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The user's text stays text in all that is written, and the answers keep their order and room. */
class ReportTextTest {
  private static final String HOSTILE = "<script>\"&\u001b[31m\u202e``|@me [a](1){0}";

  @TempDir Path directory;

  @Test
  void markupIsEscapedInThePageAndTheJson() throws IOException {
    ReportDirectory.write(report(), directory.resolve("pafl"), directory, InspectCommand.PLAIN);

    for (String page : List.of("index", "failures", "ranking", "paths")) {
      assertThat(directory.resolve("pafl/" + page + ".html"))
          .content(UTF_8)
          .contains("&lt;script&gt;\"&amp;\\u001b")
          .doesNotContain("<script>", "\u001b", "\u202e");
    }
    assertThat(directory.resolve("pafl/ranking.html"))
        .content(UTF_8)
        .contains("data-module=\"&lt;script>&#34;&amp;");
    assertThat(directory.resolve("pafl/ranking.json"))
        .content(UTF_8)
        .contains("<script>\\\"&\\u001B");
  }

  @Test
  void markdownQuotesUsersTextInAFenceLongerThanItsBackticks() throws IOException {
    MarkdownSummary.write(report(), directory, InspectCommand.PLAIN);

    String summary = Files.readString(directory.resolve("summary.md"));
    assertThat(summary).contains("``` <script>").doesNotContain("\u001b");
    assertThat(
            summary
                .replaceAll("(?s)\n(`{5,})\\w+\n.*?\n\\1\n", "")
                .replaceAll("``` .*? ```", "")
                .replaceAll("`[^` ]+`", ""))
        .doesNotContain("<", "@", "|", "[", "`");
  }

  @Test
  void sarifHasNoLinkOrPlaceholderAndEncodesItsPaths() throws IOException {
    SarifWriter.write(report(), Annotation.allOf(report(), directory), directory);

    assertThat(directory.resolve("ranking.sarif"))
        .content(UTF_8)
        .contains("\\\\[a\\\\](1){{0}}", "\"a%20b%23.java\"")
        .doesNotContain("\\u001B");
  }

  @Test
  void anAnnotationIsOneCommandWhateverItQuotes() throws IOException {
    Annotation annotation =
        new Annotation(
            Annotation.Rule.SUSPECT_LINE,
            Annotation.Level.NOTE,
            "50%\n::error::x",
            List.of(new Annotation.Place("a,b:c.java", 3, 4)),
            "");
    GitHubAnnotations.write(report(), List.of(annotation), directory);
    assertThat(Files.readAllLines(directory.resolve("github-annotations.txt")))
        .containsExactly(
            "::notice file=a%2Cb%3Ac.java,line=3,endLine=4,title=PAFL%3A This line may have broken a test::50%25\\u000a::error::x");
  }

  @Test
  void findingsForGitLabHaveItsFieldsAndDistinctFingerprints() throws IOException {
    Annotation annotation =
        new Annotation(
            Annotation.Rule.CHECKED_CAUSE,
            Annotation.Level.ERROR,
            "m",
            List.of(new Annotation.Place("A.java", 3, 4)),
            "");
    CodeQualityReport.write(List.of(annotation, annotation), directory);
    String json =
        Files.readString(directory.resolve("gl-code-quality-report.json")).replaceAll("\\s", "");
    assertThat(json.replaceAll("[0-9a-f-]{36}", "F"))
        .startsWith(
"""
[{"description":"m","check_name":"pafl-checked-cause","fingerprint":"F","severity":"critical","location":{"path":"A.java","lines":{"begin":3}}},""")
        .endsWith("}]");
    assertThat(Pattern.compile("[0-9a-f-]{36}").matcher(json).results().map(MatchResult::group))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void aGraphHasUsersTextOnlyInsideItsQuotes() throws IOException {
    ReportDirectory.write(report(), directory.resolve("pafl"), directory, InspectCommand.PLAIN);
    String name =
        Stream.of(directory.resolve("pafl").toFile().list())
            .filter(file -> file.endsWith(".dot"))
            .findFirst()
            .orElseThrow();
    String dot = Files.readString(directory.resolve("pafl").resolve(name));
    assertThat(dot).contains("<script>\\\"&amp;\\\\u001b");
    assertThat(dot.replaceAll("\"(\\\\.|[^\"\\\\])*\"", "")).doesNotContain("script", "\"", "@me");
  }

  @Test
  void escapesDoNotReachTheTerminal() {
    assertThat(Printable.line(HOSTILE + "\n"))
        .isEqualTo("<script>\"&\\u001b[31m\\u202e``|@me [a](1){0}\\u000a");
  }

  @Test
  void noFileOfAnEarlierReportLingers() throws IOException {
    Path old =
        Files.createFile(Files.createDirectories(directory.resolve("pafl")).resolve("old.html"));

    ReportDirectory.write(report(), directory.resolve("pafl"), directory, InspectCommand.PLAIN);

    assertThat(old).doesNotExist();
    assertThat(directory.toFile().list()).containsExactly("pafl");
  }

  @Test
  void laterAnswersAreShortenedAndThenCounted() {
    Report one = report();
    Path page = Path.of("index.html");
    List<String> whole = new AnswerText(one, page).within(40);

    List<String> many =
        new AnswerText(with(Collections.nCopies(30, one.answers().get(0)), List.of()), page)
            .within(40);

    // The first takes 15 rows, and a brief one 8: claim, place, 2 of the diff, test, 3 for its
    // line.
    assertThat(whole).hasSize(15);
    assertThat(many)
        .hasSize(15 + 3 * 8 + 1)
        .startsWith(whole.toArray(String[]::new))
        .endsWith("PAFL: the report has 26 more answers.");
  }

  @Test
  void missingHistoryIsToldOnceAndBeforeTheAnswer() throws IOException {
    List<Warning> warnings =
        List.of(new Warning("other", "Later"), new Warning("no-such-base", "Shallow"));

    MarkdownSummary.write(with(report().answers(), warnings), directory, InspectCommand.PLAIN);

    assertThat(Files.readString(directory.resolve("summary.md")))
        .containsSubsequence("Shallow", "may have broken", "Later")
        .containsOnlyOnce("Shallow");
  }

  private Report with(List<Answer> answers, List<Warning> warnings) {
    Report old = report();
    return new Report(
        old.options(),
        old.ran(),
        old.tests(),
        old.failures(),
        old.flaky(),
        old.causes(),
        answers,
        old.ranking(),
        old.sources(),
        old.commands(),
        old.deeperCommand(),
        warnings);
  }

  private Report report() {
    TestResult test =
        new TestResult(
            TestId.of(HOSTILE, HOSTILE),
            Outcome.FAILED,
            true,
            new Failure(HOSTILE, HOSTILE, HOSTILE),
            null);
    CodeLine code =
        new CodeLine(
            new SourceFile("F", directory.resolve("a b#.java"), UTF_8, 0), 1, "F", "m", "");
    Evidence evidence = new Evidence(EvidenceKind.COVERAGE, 0, 1, HOSTILE);
    Context.Tests tests = new Context.Tests(1, List.of(HOSTILE));
    RankedLine line =
        new RankedLine(
            HOSTILE,
            HOSTILE,
            HOSTILE,
            code,
            List.of(HOSTILE),
            new Suspect(new Place(0, 1, 1, 1), List.of(evidence), List.of(evidence)),
            tests,
            tests);
    Report.Fault fault = new Report.Fault(List.of(line), List.of(test));
    Context context =
        new Context(
            List.of(
                new Context.Comparison(
                    test,
                    HOSTILE,
                    null,
                    List.of(new Context.OtherLine(code, HOSTILE, HOSTILE)),
                    List.of(new Context.OtherLine(code, HOSTILE, HOSTILE)))),
            List.of(new Context.TestPath(1, 1, tests, tests, line)),
            1,
            Map.of("module", List.of(new Context.Rollup(HOSTILE, List.of(line)))));
    CauseView cause = cause(test, line);
    Suspects suspects =
        new Suspects(
            List.of(test), List.of(line), List.of(line), List.of(slice(test, line)), false, false);
    return new Report(
        new RankingOptions(Technique.PAFL, Formula.OCHIAI, Formula.OCHIAI),
        TestsRan.UNKNOWN,
        new Report.TestCounts(0, 1, 0, 1, 0),
        List.of(test),
        List.of(test),
        List.of(cause),
        List.of(new Answer(cause, List.of(test), suspects, "", List.of())),
        new Report.Ranking(
            List.of(line),
            List.of(suspects),
            List.of(new Report.Explanation(1, List.of(fault, fault))),
            true,
            List.of(),
            List.of(slice(test, line)),
            List.of(findings(test, line)),
            context,
            debugging(line)),
        new ShownSources(Secrets::new, new Outlines()),
        List.of(HOSTILE),
        HOSTILE,
        List.of(new Warning("code", HOSTILE)));
  }

  private static CauseView cause(TestResult test, RankedLine line) {
    return new CauseView(
        new Cause.GuessedChange(new Account("", List.of(), List.of())),
        "Your change may have broken 1 test.",
        HOSTILE,
        List.of(test),
        List.of(
            new CauseView.Excerpt(
                line.code().file().path(),
                new FindingsView.Place(HOSTILE, 1, 1),
                HOSTILE,
                List.of("-  " + HOSTILE, "+  ```"),
                HOSTILE)),
        new CauseView.Because(
            HOSTILE,
            List.of(
                new CauseView.Excerpt(
                    line.code().file().path(),
                    new FindingsView.Place(HOSTILE, 1, 1),
                    HOSTILE,
                    List.of(),
                    HOSTILE))),
        List.of(HOSTILE),
        slice(test, line).chain(),
        "",
        false);
  }

  private static SliceView slice(TestResult test, RankedLine line) {
    SliceView.Chain chain =
        new SliceView.Chain(
            test,
            List.of(
                new SliceView.Step(
                    null,
                    HOSTILE,
                    1,
                    HOSTILE,
                    HOSTILE,
                    HOSTILE,
                    HOSTILE,
                    List.of(),
                    2,
                    List.of(0))));
    return new SliceView(
        test,
        Slice.Criterion.VALUE,
        true,
        false,
        List.of(line),
        List.of(line),
        chain,
        Map.of(line.block(), chain),
        List.of());
  }

  private static FindingsView findings(TestResult test, RankedLine line) {
    List<FindingsView.Place> places = List.of(new FindingsView.Place(HOSTILE, 1, 2));
    return new FindingsView(
        test,
        Map.of(Outcome.HUNG, 1),
        List.of(
            new FindingsView.Row(
                "critical-predicate", true, HOSTILE, places, List.of(line), List.of(line)),
            new FindingsView.Row("setting", true, "In " + HOSTILE, places, List.of(), List.of())));
  }

  private static Debugging debugging(RankedLine line) {
    return new Debugging(
        "",
        FeedbackRule.PAPER,
        Debugging.Dependence.TRACE,
        List.of(new Debugging.Start(line, 1)),
        Debugging.NONE.dependences(),
        List.of(new Debugging.Judged(line, true)),
        Map.of(
            0,
            List.of(
                new GraphView(
                    HOSTILE,
                    PathGraph.Strategy.METHOD,
                    List.of(
                        new GraphView.Node(
                            0, HOSTILE, line.code().file(), 1, HOSTILE, true, List.of(HOSTILE))),
                    List.of(new GraphView.Edge(0, 0, true, HOSTILE))))),
        List.of(),
        Map.of());
  }
}
