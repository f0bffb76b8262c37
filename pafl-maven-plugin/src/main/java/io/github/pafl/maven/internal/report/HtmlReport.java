package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import freemarker.core.HTMLOutputFormat;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.warning.Warning;
import io.github.pafl.maven.internal.warning.Warnings;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes {@code index.html}: the ranking, and the ranked lines in their source. */
final class HtmlReport {
  private static final int MAX_LINES = 500;
  private static final int MAX_TESTS = 100;
  private static final int CONTEXT = 3;

  private HtmlReport() {}

  static void write(Report report, Path directory) throws IOException {
    copy("report.css", directory.resolve("report.css"));
    Path page = directory.resolve("index.html");
    if (report.failures().isEmpty() && report.flaky().isEmpty() && report.warnings().isEmpty()) {
      // The usual build is green, and should not pay for loading the template engine.
      copy("green.html", page);
      return;
    }
    Configuration freemarker = new Configuration(Configuration.VERSION_2_3_34);
    freemarker.setClassForTemplateLoading(HtmlReport.class, "");
    freemarker.setDefaultEncoding("UTF-8");
    freemarker.setLocale(Locale.ROOT);
    freemarker.setNumberFormat("c");
    freemarker.setOutputFormat(HTMLOutputFormat.INSTANCE);
    freemarker.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    freemarker.setLogTemplateExceptions(false);
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(page), UTF_8))) {
      freemarker.getTemplate("index.ftlh").process(model(report), out);
    } catch (TemplateException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Map<String, Object> model(Report report) {
    return Map.of(
        "passed",
        report.tests().passed(),
        "failureCount",
        report.failures().size(),
        "failures",
        report.failures().stream().limit(MAX_TESTS).map(HtmlReport::test).toList(),
        "flaky",
        report.flaky().stream().limit(MAX_TESTS).map(HtmlReport::test).toList(),
        "warnings",
        report.warnings().stream().map(Warning::text).toList(),
        "reused",
        report.tests().reused(),
        "faults",
        report.ranking().faults().stream().map(HtmlReport::fault).toList(),
        "lineCount",
        report.lines().size(),
        "lines",
        report.lines().stream().limit(MAX_LINES).map(HtmlReport::line).toList());
  }

  private static Map<String, Object> test(TestResult test) {
    Failure failure = test.failure();
    return Map.of("name", test.shortName(), "type", failure.type(), "message", failure.message());
  }

  private static Map<String, Object> fault(Report.Fault fault) {
    return Map.of(
        "lines",
        Warnings.some(fault.lines().stream().map(Report.Line::location).toList()),
        "tests",
        Warnings.some(fault.explains().stream().map(TestResult::shortName).toList()));
  }

  private static Map<String, Object> line(Report.Line line) {
    int from = Math.max(1, line.number() - CONTEXT);
    int to = Math.min(line.source().size(), line.number() + CONTEXT);
    return Map.of(
        "places", line.places(),
        "tied", line.isTied(),
        "location", line.location(),
        "file", line.file(),
        "number", line.number(),
        "reasons", line.suspect().evidence().stream().map(Evidence::text).toList(),
        "from", from,
        "source",
            IntStream.rangeClosed(from, to)
                .mapToObj(number -> Failure.cut(line.source().get(number - 1), 400))
                .toList());
  }

  private static void copy(String resource, Path target) throws IOException {
    try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream(resource))) {
      Files.copy(in, target);
    }
  }
}
