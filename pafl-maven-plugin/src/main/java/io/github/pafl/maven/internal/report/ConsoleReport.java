package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Debugging;
import io.github.pafl.engine.internal.explanation.model.FindingsView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Prints the causes and the top of the ranking beside Surefire's failures. */
public final class ConsoleReport {
  private static final int TOP = 5;
  private static final int REASONS = 2;
  private static final int GUESSES = 2;
  private static final int EXPERIMENTED = 2;
  private static final int LINES_OF_A_FAULT = 3;
  private static final int MAX_TEXT = 160;

  private final Logger log;

  public ConsoleReport(Logger log) {
    this.log = log;
  }

  /**
   * Prints the report, with the address of its page if that was written, and the command that digs
   * deeper.
   */
  public void print(Report report, @Nullable Path page, String deeper) {
    if (report.failures().isEmpty()) {
      report.warnings().stream()
          .findFirst()
          .ifPresentOrElse(this::warn, () -> log.info(Printable.line(greenLine(report))));
      return;
    }
    if (!report.lines().isEmpty() || !report.causes().isEmpty() || report.noLead().isPresent()) {
      show("");
    }
    causes(report, page).forEach(this::show);
    report.noLead().ifPresent(sentence -> show("PAFL: " + sentence));
    if (!report.offered().isEmpty()) {
      elsewhere(report).forEach(this::show);
      suspects(report).forEach(this::show);
      chain(report).forEach(this::show);
      report.doubt().ifPresent(sentence -> show("PAFL: " + sentence));
      if (report.doubt().isPresent() && !report.hasExperiments()) {
        show("  To try small edits on them, and perhaps find a fix: " + deeper);
      }
    }
    experiments(report).forEach(this::show);
    faults(report.offered().isEmpty() ? List.of() : report.ranking().faults()).forEach(this::show);
    judged(report.ranking().debugging()).forEach(this::show);
    report.warnings().forEach(this::warn);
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
    log.warn(line);
  }

  static List<String> causes(Report report, @Nullable Path page) {
    List<String> text = new ArrayList<>();
    List<CauseView> causes = report.causes();
    // Many guesses would bury the ranking.
    int shown =
        (int)
            Math.min(
                2 * TOP,
                causes.stream()
                        .filter(cause -> cause.checked() || !cause.kind().equals(Cause.CHANGE))
                        .count()
                    + GUESSES);
    for (CauseView cause : Phrases.first(shown, causes)) {
      text.add("PAFL: " + Failure.cut(cause.text(), 4 * MAX_TEXT));
      CauseText.details(cause).forEach(line -> text.add("  " + line));
      text.addAll(chain(cause.chain()));
      if (cause.tests().size() < report.failures().size()) {
        text.add(
            "  "
                + (cause.tests().size() == 1 ? "Test: " : "Tests: ")
                + CauseText.names(cause.tests()));
      }
      if (page != null && !cause.patchName().isEmpty()) {
        text.add(
            "  The patch that "
                + cause.patchEffect()
                + ", for git apply: "
                + page.resolveSibling(cause.patchName()));
      }
    }
    if (causes.size() > shown) {
      text.add(
          "PAFL: the report has "
              + Warnings.count(
                  causes.size() - shown,
                  causes.get(shown).checked() ? "more cause" : "more possible cause")
              + ".");
    }
    return text;
  }

  private static List<String> elsewhere(Report report) {
    List<SliceView> slices = report.ranking().slicesElsewhere();
    return slices.isEmpty()
        ? List.of()
        : List.of(
            "PAFL: "
                + slices.get(0).elsewhere()
                + (slices.size() > 1
                    ? " The same holds for " + Warnings.count(slices.size() - 1, "more test") + "."
                    : ""));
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
    for (Debugging.Judged judged : debugging.judged().stream().limit(2 * TOP).toList()) {
      text.add(
          "  %-7s  %s  %s"
              .formatted(
                  judged.verdict(),
                  judged.line().location(),
                  shorten(judged.line().text().strip())));
    }
    return text;
  }

  /** How the first suspect reaches a failure. */
  private static List<String> chain(Report report) {
    return chain(report.ranking().chainOf(report.offered().get(0)));
  }

  private static List<String> chain(SliceView.@Nullable Chain chain) {
    if (chain == null || chain.steps().size() < 2) {
      return List.of();
    }
    List<String> text =
        new ArrayList<>(
            List.of(
                "  From "
                    + shorten(chain.test().shortName())
                    + " back to "
                    + chain.steps().get(chain.steps().size() - 1).location()
                    + ":"));
    int width = chain.steps().stream().mapToInt(step -> step.location().length()).max().orElse(0);
    for (SliceView.Step step : chain.steps()) {
      text.add(("    %-" + width + "s  %s").formatted(step.location(), shorten(step.sentence())));
      if (step.omittedAfter() > 0) {
        text.add("    ... " + Warnings.count(step.omittedAfter(), "more step"));
      }
    }
    return text;
  }

  private static List<String> experiments(Report report) {
    List<String> text = new ArrayList<>();
    for (FindingsView view : Phrases.first(EXPERIMENTED, report.ranking().findings())) {
      text.add(
          "PAFL: what if, for " + shorten(view.test().shortName()) + " (" + view.tally() + ")");
      view.sentences(LINES_OF_A_FAULT)
          .forEach(sentence -> text.add("  " + Failure.cut(sentence, 2 * MAX_TEXT)));
    }
    return text;
  }

  static List<String> suspects(Report report) {
    List<String> text = new ArrayList<>();
    text.add(
        "PAFL: the lines most likely at fault for "
            + Warnings.count(
                report.unexplained().size(),
                (report.unexplained().size() < report.failures().size() ? "other " : "")
                    + "failing test"));
    List<RankedLine> top = Phrases.first(TOP, report.offered());
    int width = top.stream().mapToInt(line -> label(line).length()).max().orElse(0);
    String indent = " ".repeat(width + 6);
    for (RankedLine line : top) {
      text.add(("  %-" + width + "s  %s").formatted(label(line), frame(line)));
      if (!line.text().isBlank()) {
        text.add(indent + shorten(line.text().strip()));
      }
      line.reasons(REASONS).forEach(reason -> text.add(indent + shorten(reason)));
    }
    int hidden =
        (int)
            report.offered().stream()
                .skip(top.size())
                .filter(line -> line.rank() == top.get(top.size() - 1).rank())
                .count();
    if (hidden > 0) {
      text.add("  ... and " + Warnings.count(hidden, "more line") + " tied with the last");
    }
    if (report.tests().reused() > 0) {
      text.add(
          "  Reused from earlier runs, as their classes are unchanged: "
              + Warnings.count(report.tests().reused(), "passing test"));
    }
    if (!report.flaky().isEmpty()) {
      text.add("  Left out as flaky: " + CauseText.names(report.flaky()));
    }
    return text;
  }

  /** Each fault of the best diagnosis, if it has several: one list would bury all but the first. */
  static List<String> faults(List<Report.Fault> faults) {
    List<String> text = new ArrayList<>();
    if (faults.size() < 2) {
      return text;
    }
    text.add("PAFL: the failures are best explained by " + faults.size() + " separate faults");
    for (int i = 0; i < Math.min(TOP, faults.size()); i++) {
      Report.Fault fault = faults.get(i);
      text.add("  Fault " + (i + 1) + " explains " + CauseText.names(fault.explains()));
      for (RankedLine line : fault.lines().stream().limit(LINES_OF_A_FAULT).toList()) {
        text.add("    " + frame(line));
        text.add("      " + shorten(line.text().strip()));
      }
      if (fault.lines().size() > LINES_OF_A_FAULT) {
        text.add(
            "    ... and "
                + Warnings.count(fault.lines().size() - LINES_OF_A_FAULT, "more line")
                + " that the same tests ran");
      }
    }
    if (faults.size() > TOP) {
      text.add("  ... and " + Warnings.count(faults.size() - TOP, "more fault"));
    }
    return text;
  }

  /** In the form of a stack frame, which every IDE turns into a link. */
  private static String frame(RankedLine line) {
    return "at "
        + line.code().className()
        + "."
        + line.code().method()
        + "("
        + line.location()
        + ")";
  }

  private static String greenLine(Report report) {
    String flaky =
        report.flaky().isEmpty() ? "" : " Flaky: " + CauseText.names(report.flaky()) + ".";
    return "PAFL: no test failed, so there is nothing to explain." + flaky;
  }

  private static String label(RankedLine line) {
    return line.places() + (line.isTied() ? " (tied)" : ".");
  }

  private static String shorten(String text) {
    return Failure.cut(text, MAX_TEXT);
  }

  private void show(String line) {
    if (log.isInfoEnabled()) {
      log.info(Printable.line(line));
    } else {
      // mvn -q still shows Surefire's failures, and the suspects belong beside them.
      System.out.println(Printable.line(line));
    }
  }
}
