package io.github.pafl.maven.internal.report;

import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.settings.Names;
import java.io.IOException;
import java.nio.file.Path;

/** Writes {@code ranking.json}, as docs/ranking.schema.json specifies it. */
final class JsonReport {
  private static final int FORMAT_VERSION = 1;

  private final JsonFile json;

  private JsonReport(JsonFile json) {
    this.json = json;
  }

  static void write(Report report, Path directory) throws IOException {
    try (JsonFile json = new JsonFile(directory.resolve("ranking.json"))) {
      new JsonReport(json).report(report);
    }
  }

  private void report(Report report) throws IOException {
    json.field("formatVersion", FORMAT_VERSION);
    json.field("technique", Names.of(report.options().technique()));
    json.field("formula", Names.of(report.options().formula()));
    json.field("extentFormula", Names.of(report.options().extentFormula()));
    json.object("tests", () -> counts(report.tests()));
    json.field("reusedTests", report.tests().reused());
    json.objects("failures", report.failures(), this::failure);
    json.objects("flakyTests", report.flaky(), this::testName);
    json.objects("lines", report.lines(), this::line);
    json.objects("diagnoses", report.ranking().diagnoses(), this::diagnosis);
    json.field("diagnosesComplete", report.ranking().searchComplete());
    json.objects(
        "warnings",
        report.warnings(),
        warning -> {
          json.field("code", warning.code());
          json.field("text", warning.text());
        });
  }

  private void counts(Report.TestCounts tests) throws IOException {
    json.field("passed", tests.passed());
    json.field("failed", tests.failed());
    json.field("skipped", tests.skipped());
    json.field("flaky", tests.flaky());
  }

  private void failure(TestResult test) throws IOException {
    testName(test);
    json.field("type", test.failure().type());
    json.field("message", test.failure().message());
  }

  private void testName(TestResult test) throws IOException {
    json.field("class", test.id().className());
    json.field("name", test.id().name());
  }

  private void line(RankedLine line) throws IOException {
    place(line);
    json.field("class", line.code().className());
    json.field("method", line.code().method());
    json.field("rank", line.rank());
    json.field("score", Math.min(line.suspect().place().score(), Double.MAX_VALUE));
    json.objects(
        "evidence",
        line.suspect().evidence(),
        evidence -> {
          json.field("kind", Names.of(evidence.kind()));
          json.field("text", evidence.text());
        });
  }

  private void diagnosis(Report.Explanation diagnosis) throws IOException {
    json.field("probability", diagnosis.probability());
    json.arraysOfObjects(
        "faults", diagnosis.faults().stream().map(Report.Fault::lines).toList(), this::place);
  }

  private void place(RankedLine line) throws IOException {
    json.field("file", line.file());
    json.field("line", line.number());
  }
}
