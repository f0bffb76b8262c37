package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Writes {@code summary.md}, for a CI job's summary or a comment on a pull request. */
final class MarkdownSummary {
  private static final int TOP = 5;
  private static final Pattern HARMLESS = Pattern.compile("[A-Za-z0-9 ,]*");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private MarkdownSummary() {}

  static void write(Report report, Path directory) throws IOException {
    Files.write(directory.resolve("summary.md"), render(report).getBytes(UTF_8));
  }

  private static String render(Report report) {
    int failures = report.failures().size();
    StringBuilder text = new StringBuilder("### PAFL: ");
    text.append(failures == 0 ? "no test failed" : Warnings.count(failures, "failing test"))
        .append("\n\n")
        .append(report.ran().sentence())
        .append('\n');
    Phrases.first(2 * TOP, report.causes()).forEach(cause -> cause(cause, text));
    if (!report.causes().isEmpty()) {
      text.append("\n#### Failing\n");
    }
    list(
        text,
        report.failures(),
        test ->
            "- "
                + code(test.shortName(), 200)
                + (test.failure().message().isBlank()
                    ? ""
                    : ": " + code(test.failure().message().replaceAll("\\s+", " "), 200)));
    report.ranking().slicesElsewhere().stream()
        .limit(report.offered().isEmpty() ? 0 : TOP)
        .forEach(
            slice ->
                text.append("\n> **The trace stops short.** ")
                    .append(code(slice.elsewhere(), 500))
                    .append('\n'));
    report
        .cautions()
        .forEach(caution -> text.append("\n> **Weak evidence.** ").append(caution).append('\n'));
    report
        .warnings()
        .forEach(
            warning ->
                text.append("\n> **Warning.** ").append(code(warning.text(), 1_000)).append('\n'));
    report.noLead().ifPresent(sentence -> text.append('\n').append(sentence).append('\n'));
    if (!report.offered().isEmpty()) {
      text.append("\n#### Most likely at fault\n");
      list(text, report.offered(), MarkdownSummary::suspect);
      report
          .doubt()
          .ifPresent(
              sentence ->
                  text.append('\n')
                      .append(sentence.matches("[A-Za-z0-9 ,.]*") ? sentence : code(sentence, 400))
                      .append('\n'));
    }
    List<Report.Fault> faults = report.ranking().faults();
    if (faults.size() > 1 && !report.offered().isEmpty()) {
      text.append("\n#### Best explained by ").append(faults.size()).append(" separate faults\n");
      list(
          text,
          faults,
          fault ->
              "- "
                  + code(fault.lines().get(0).location(), 200)
                  + " explains "
                  + code(
                      Warnings.some(fault.explains().stream().map(TestResult::shortName).toList()),
                      400));
    }
    if (!report.flaky().isEmpty()) {
      text.append("\n#### Flaky\n");
      list(text, report.flaky(), test -> "- " + code(test.shortName(), 200));
    }
    return text.toString();
  }

  /** Its claim is ours alone. The rest quotes the user, and so goes into a block of code. */
  private static void cause(CauseView cause, StringBuilder text) {
    List<String> lines = new ArrayList<>(CauseText.details(cause));
    lines.add("Tests: " + CauseText.names(cause.tests()));
    String block = lines.stream().map(Printable::line).collect(joining("\n"));
    String fence = "``" + fenceFor(block);
    text.append("\n**")
        .append(cause.claim())
        .append("**")
        .append(cause.detail().isEmpty() ? "" : " " + code(cause.detail(), 600))
        .append("\n\n")
        .append(fence)
        .append("diff\n")
        .append(block)
        .append('\n')
        .append(fence)
        .append('\n');
    if (!cause.patchName().isEmpty()) {
      text.append("\n`")
          .append(cause.patchName())
          .append("` in the report ")
          .append(cause.patchEffect())
          .append(", with `git apply`.\n");
    }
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

  private static String suspect(RankedLine line) {
    String reason = String.join(", ", line.reasons(1));
    return "- **"
        + line.places()
        + (line.isTied() ? " (tied)" : "")
        + "** "
        + code(line.file() + ":" + line.number(), 400)
        + (line.text().isBlank() ? "" : "\\\n  " + code(line.text(), 200))
        + "\\\n  "
        + (HARMLESS.matcher(reason).matches() ? reason : code(reason, 300));
  }

  private static <T> void list(StringBuilder text, List<T> items, Function<T, String> item) {
    text.append(items.isEmpty() ? "" : "\n");
    items.stream().limit(TOP).forEach(each -> text.append(item.apply(each)).append('\n'));
    if (items.size() > TOP) {
      text.append("- and ").append(items.size() - TOP).append(" more\n");
    }
  }

  /** A code span: the one place where markup, links and @mentions all stay text. */
  private static String code(String text, int limit) {
    String content = Printable.line(Failure.cut(text.strip(), limit));
    String fence = fenceFor(content);
    String pad = fence.length() > 1 || content.isEmpty() ? " " : "";
    return fence + pad + content + pad + fence;
  }
}
