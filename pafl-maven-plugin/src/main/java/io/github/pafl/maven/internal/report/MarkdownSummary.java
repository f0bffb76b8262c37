package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.explanation.model.Answer;
import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Passage;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.project.InspectCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes {@code summary.md}, for a CI job's summary, a comment on a pull request or a coding
 * assistant. Its reader may have nothing else.
 */
final class MarkdownSummary {
  private static final int TOP = 5;
  private static final int CONTEXT = 3;

  /** GitHub takes 65,536 characters in a comment. */
  private static final int ROOM_FOR_ANSWERS = 25_000;

  /** A word that has more than letters and digits, less the punctuation after it. */
  private static final Pattern MARKUP =
      Pattern.compile("(?<!\\S)(?![A-Za-z0-9]++('s)?[.,:;]?(?!\\S))\\S+?(?=[.,:;]?(?!\\S))");

  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private final Report report;
  private final StringBuilder text = new StringBuilder();

  private MarkdownSummary(Report report) {
    this.report = report;
  }

  static void write(Report report, Path directory, InspectCommand inspect) throws IOException {
    Files.write(
        directory.resolve("summary.md"),
        new MarkdownSummary(report).render(inspect).getBytes(UTF_8));
  }

  private String render(InspectCommand inspect) {
    int failures = report.failures().size();
    text.append("### PAFL: ")
        .append(failures == 0 ? "no test failed" : Warnings.count(failures, "failing test"))
        .append('\n');
    if (failures > 0) {
      report.warningsBefore().forEach(this::warning);
      answers();
      failures();
      if (report.isWorthInspecting()) {
        paragraph("#### To see the values of the failing run");
        block("sh", List.of(inspect.start()));
      }
    }
    report.warningsAfter().forEach(this::warning);
    if (!report.flaky().isEmpty()) {
      paragraph("#### Flaky");
      paragraph(code(CauseText.names(report.flaky()), 600));
    }
    paragraph(report.ran().sentence());
    return text.toString();
  }

  private void warning(Warning warning) {
    paragraph("> **Warning.** " + code(warning.text(), 1_000));
  }

  private void answers() {
    List<Answer> answers = report.answers();
    int shown = 0;
    for (; shown < answers.size() && text.length() < ROOM_FOR_ANSWERS; shown++) {
      answer(answers.get(shown));
    }
    if (shown < answers.size()) {
      paragraph(
          "The report's pages have " + Warnings.count(answers.size() - shown, "more answer") + ".");
    }
    if (report.offersLines()) {
      paragraph(
          report.showsChances()
              ? "A percentage is the estimated chance that its line is at fault."
              : "The margin has each line's place in the ranking.");
    }
    report.cautions().forEach(caution -> paragraph("> **Weak evidence.** " + caution));
  }

  private void answer(Answer answer) {
    CauseView cause = answer.cause();
    List<TestResult> tests = answer.tests();
    if (cause != null) {
      cause(cause);
    } else if (!answer.suspects().isEmpty()) {
      paragraph("#### Most likely at fault");
    }
    if (!answer.noLead().isEmpty()) {
      paragraph(answer.noLead());
    }
    if (report.namesTestsOf(answer)) {
      paragraph(
          (tests.size() == 1 ? "Test: " : "Tests: ")
              + Phrases.first(4 * TOP, tests).stream()
                  .map(test -> code(test.shortName(), 200))
                  .collect(joining(", "))
              + (tests.size() > 4 * TOP ? ", and the others that `ranking.json` lists" : ""));
    }
    answer.remarks().forEach(remark -> paragraph(prose(remark)));
    if (cause != null && cause.offersPatch()) {
      paragraph(
          cause.patchPurpose() + ", give the report's `" + cause.patchName() + "` to `git apply`.");
    }
    if (!answer.suspects().isEmpty()) {
      suspects(answer.suspects());
    }
  }

  /** Its claim is ours alone. The rest quotes the user, and so goes into a block of code. */
  private void cause(CauseView cause) {
    paragraph(
        "**"
            + cause.claim()
            + "**"
            + (cause.detail().isEmpty() ? "" : " " + code(cause.detail(), 600)));
    for (CauseView.Excerpt excerpt : Phrases.first(TOP, cause.excerpts())) {
      paragraph(
          code(excerpt.place().label(), 400)
              + (excerpt.reason().isEmpty() ? "" : ": " + prose(excerpt.reason())));
      block("diff", excerpt.diff().stream().map(line -> Failure.cut(line, 300)).toList());
    }
    block("text", CauseText.because(cause));
    cause.notes().forEach(note -> paragraph(prose(note)));
    block("text", SuspectText.chain(cause.chain()));
  }

  private void suspects(Suspects suspects) {
    suspects.doubt().map(MarkdownSummary::prose).ifPresent(this::paragraph);
    for (Passage passage : suspects.worthReading(TOP)) {
      RankedLine best = passage.best();
      paragraph(
          code(best.file() + ":" + best.number(), 400) + " in " + code(best.qualifiedName(), 200));
      block("text", SuspectText.source(passage, CONTEXT, report));
      paragraph(prose(best.why(2)));
    }
    Phrases.first(TOP, suspects.slicesElsewhere())
        .forEach(slice -> paragraph("> " + code(slice.elsewhere(), 500)));
  }

  private void failures() {
    paragraph("#### What failed");
    // One test of each answer goes first, so that a large group hides no other's message.
    List<TestResult> shown =
        Stream.concat(
                report.answers().stream()
                    .flatMap(
                        answer ->
                            answer.tests().stream()
                                .filter(test -> test.verdict() != Outcome.SKIPPED)
                                .limit(1)),
                report.failures().stream())
            .distinct()
            .limit(Math.max(TOP, Math.min(2 * TOP, report.answers().size())))
            .toList();
    for (TestResult test : shown) {
      Failure failure = test.failure();
      List<String> lines = new ArrayList<>();
      lines.add(
          failure.difference() == null
              ? failure.brief()
              : Failure.cut(failure.message().strip().replaceAll("\\s+", " "), 300));
      failure.exceptions().stream()
          .skip(1)
          .limit(TOP)
          .forEach(
              cause -> lines.add("Caused by: " + Failure.cut(cause.replaceAll("\\s+", " "), 300)));
      if (failure.difference() != null) {
        lines.addAll(failure.difference().lines());
      }
      lines.addAll(ownLineOf(test));
      SliceView slice = report.ranking().sliceOf(test);
      lines.addAll(
          SuspectText.chain(slice == null || failure.isExplained() ? null : slice.chain()));
      paragraph(
          code(test.shortName(), 200)
              + (failure.type().isEmpty() ? "" : ": " + code(failure.type(), 200)));
      block("text", lines);
    }
    if (report.failures().size() > shown.size()) {
      paragraph("`ranking.json` has the other " + (report.failures().size() - shown.size()) + ".");
    }
    if (!report.commands().isEmpty()) {
      paragraph("#### To run them again");
      block("sh", Phrases.first(TOP, report.commands()));
    }
  }

  /** The line of the test at which it failed, with its source. */
  private List<String> ownLineOf(TestResult test) {
    return test.failure().stack().frames().stream()
        .flatMap(
            frame ->
                test.failure().testSources().stream()
                    .filter(file -> file.name().equals(frame.sourceName()) && frame.line() > 0)
                    .flatMap(
                        file ->
                            report.sources().linesOf(file).stream()
                                .skip(frame.line() - 1L)
                                .limit(1))
                    .map(
                        line ->
                            "at "
                                + frame.fileName()
                                + ":"
                                + frame.line()
                                + "  "
                                + Failure.cut(line.strip(), 300)))
        .limit(1)
        .toList();
  }

  private void paragraph(String markdown) {
    text.append('\n').append(markdown).append('\n');
  }

  private void block(String language, List<String> lines) {
    String block = lines.stream().map(Printable::line).collect(joining("\n"));
    if (!block.isBlank()) {
      String fence = "``" + fenceFor(block);
      paragraph(fence + language + "\n" + block + "\n" + fence);
    }
  }

  /** A sentence of ours that may quote the user. */
  private static String prose(String sentence) {
    String[] parts =
        Printable.line(Failure.cut(sentence.strip(), 1_600)).split("(?<=: )(?=mvn )", 2);
    return MARKUP
            .matcher(parts[0])
            .replaceAll(word -> Matcher.quoteReplacement(code(word.group(), 1_600)))
        + (parts.length > 1 ? code(parts[1], 1_600) : "");
  }

  /** A code span: the one place where markup, links and @mentions all stay text. */
  private static String code(String text, int limit) {
    String content = Printable.line(Failure.cut(text.strip(), limit));
    String fence = fenceFor(content);
    String pad = fence.length() > 1 || content.isEmpty() ? " " : "";
    return fence + pad + content + pad + fence;
  }

  private static String fenceFor(String content) {
    return "`"
        .repeat(
            1
                + BACKTICKS
                    .matcher(content)
                    .results()
                    .mapToInt(run -> run.group().length())
                    .max()
                    .orElse(0));
  }
}
