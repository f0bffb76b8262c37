package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.Answer;
import io.github.pafl.engine.internal.explanation.model.Debugging;
import io.github.pafl.engine.internal.explanation.model.FindingsView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.project.InspectCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Prints the answers beside Surefire's failures. */
public final class ConsoleReport {
  /** All that is printed fits a screen of so many rows. */
  private static final int SCREEN = 40;

  private static final int JUDGED = 10;
  private static final int ANSWERED = 3;

  private static final int MAX_TEXT = SuspectText.MAX_TEXT;

  /** Marks a warning among the printed lines, in none of which a tab is left. */
  private static final String WARNING = "warning\t";

  private final Logger log;
  private final List<String> printed = new ArrayList<>();

  public ConsoleReport(Logger log) {
    this.log = log;
  }

  /** Says in a few lines what is known before any test has run again. */
  public void printFirstGuess(List<Answer> answers) {
    AnswerText.firstGuess(answers).forEach(line -> log.info(Printable.line(line)));
  }

  /** All of the answer that has been printed, so that a later build can repeat it. */
  public List<String> printed() {
    return List.copyOf(printed);
  }

  public void repeat(List<String> lines) {
    show(
        "PAFL: the same tests fail in the same way on the same code as in the last build, so this is the answer from then.");
    for (String line : lines) {
      if (line.startsWith(WARNING)) {
        log.warn(line.substring(WARNING.length()));
      } else {
        show(line);
      }
    }
  }

  /** Prints the answers. The page need not be written yet. */
  public void printFindings(Report report, Path page, InspectCommand inspect) {
    if (report.failures().isEmpty()) {
      return;
    }
    if (!report.lines().isEmpty() || !report.answers().isEmpty()) {
      show("");
    }
    report.warningsBefore().forEach(this::warn);
    List<String> after = new ArrayList<>();
    if (report.offersLines() && report.tests().reused() > 0) {
      after.add(
          "  Reused from earlier runs, as their classes are unchanged: "
              + Warnings.count(report.tests().reused(), "passing test"));
    }
    if (report.offersLines() && !report.flaky().isEmpty()) {
      after.add("  Left out as flaky: " + CauseText.names(report.flaky()));
    }
    if (report.isWorthInspecting()) {
      after.add("  To see the values of the failing run: " + inspect.start());
    }
    if (report.mayGainFromExperiments()) {
      after.add("  To try small edits, and perhaps find a fix: " + report.deeperCommand());
    }
    after.addAll(experiments(report));
    after.addAll(judged(report.ranking().debugging()));
    after.addAll(answered(report));
    // The count of further answers and the report's address take a row each.
    int taken =
        2
            + AnswerText.rowsOf(after)
            + AnswerText.rowsOf(report.warnings().stream().map(Warning::text).toList());
    new AnswerText(report, page).within(Math.max(SCREEN / 2, SCREEN - taken)).forEach(this::show);
    after.forEach(this::show);
  }

  /**
   * Prints the warnings, and the address of the page if that was written. A green build gets one
   * line.
   */
  public void printEnd(Report report, @Nullable Path page) {
    if (report.failures().isEmpty()) {
      report.warnings().stream()
          .findFirst()
          .ifPresentOrElse(this::warn, () -> log.info(Printable.line(greenLine(report))));
      return;
    }
    report.warningsAfter().forEach(this::warn);
    if (page != null && !(report.lines().isEmpty() && report.causes().isEmpty())) {
      show("PAFL report: " + page.toUri());
    }
  }

  public void printNoTests(List<Warning> warnings) {
    if (warnings.isEmpty()) {
      log.info(
          "PAFL: no tests ran, so there is nothing to rank. Add tests, or check their includes.");
    } else {
      warn(warnings.get(0));
    }
  }

  public void warn(Warning warning) {
    String line = Printable.line("PAFL: " + warning.text() + " [" + warning.code() + "]");
    printed.add(WARNING + line);
    log.warn(line);
  }

  private static List<String> judged(Debugging debugging) {
    List<String> text = new ArrayList<>();
    if (!debugging.judged().isEmpty()) {
      text.add(
          "PAFL: you judged "
              + Warnings.count(debugging.judged().size(), "line")
              + ". The others are ranked again by "
              + debugging.dependence().text());
    }
    for (Debugging.Judged judged : debugging.judged().stream().limit(JUDGED).toList()) {
      text.add(
          "  %-7s  %s  %s"
              .formatted(
                  judged.verdict(),
                  judged.line().location(),
                  shorten(judged.line().text().strip())));
    }
    return text;
  }

  private static List<String> answered(Report report) {
    Debugging debugging = report.ranking().debugging();
    List<TestResult> tests = debugging.answered().stream().map(RunView::test).toList();
    if (tests.isEmpty()) {
      return List.of();
    }
    List<String> text =
        new ArrayList<>(
            List.of(
                "PAFL: the likeliest lines by your "
                    + Warnings.count(debugging.answers().size(), "answer")));
    for (Map.Entry<RankedLine, Double> line :
        Phrases.first(ANSWERED, debugging.byAnswers(report.linesFor(tests)))) {
      text.add(
          "  %4s  %s  %s"
              .formatted(
                  RankedLine.percent(line.getValue()),
                  SuspectText.frame(line.getKey()),
                  shorten(line.getKey().text().strip())));
    }

    return text;
  }

  /** Beside a fix, what else was tried would only distract. */
  private static List<String> experiments(Report report) {
    List<String> found =
        report.ranking().findings().stream()
            .filter(
                view ->
                    view.test().failure().causes().stream()
                        .noneMatch(cause -> cause.proposesEdit()))
            .map(FindingsView::highlights)
            .filter(sentences -> !sentences.isEmpty())
            .findFirst()
            .orElse(List.of());
    List<String> text =
        new ArrayList<>(found.isEmpty() ? List.of() : List.of("PAFL: what trying changes showed"));
    found.forEach(sentence -> text.add("  " + Failure.cut(sentence, 2 * MAX_TEXT)));
    return text;
  }

  private static String greenLine(Report report) {
    String flaky =
        report.flaky().isEmpty() ? "" : " Flaky: " + CauseText.names(report.flaky()) + ".";
    return "PAFL: no test failed, so there is nothing to explain." + flaky;
  }

  private static String shorten(String text) {
    return Failure.cut(text, MAX_TEXT);
  }

  private void show(String line) {
    printed.add(Printable.line(line));
    if (log.isInfoEnabled()) {
      log.info(Printable.line(line));
    } else {
      // mvn -q still shows Surefire's failures, and the suspects belong beside them.
      System.out.println(Printable.line(line));
    }
  }
}
