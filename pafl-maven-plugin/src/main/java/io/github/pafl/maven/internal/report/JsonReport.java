package io.github.pafl.maven.internal.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import io.github.pafl.engine.internal.ranking.Place;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.settings.Names;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes {@code ranking.json}, which docs/formats.md describes. */
final class JsonReport {
  private static final int FORMAT_VERSION = 1;

  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  private final JsonGenerator json;

  private JsonReport(JsonGenerator json) {
    this.json = json;
  }

  static void write(Report report, Path directory) throws IOException {
    try (OutputStream out = Files.newOutputStream(directory.resolve("ranking.json"));
        JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      new JsonReport(json).report(report);
      json.writeRaw('\n');
    }
  }

  private void report(Report report) throws IOException {
    json.writeStartObject();
    json.writeNumberField("formatVersion", FORMAT_VERSION);
    json.writeStringField("technique", Names.of(report.options().technique()));
    json.writeStringField("formula", Names.of(report.options().formula()));
    json.writeStringField("extentFormula", Names.of(report.options().extentFormula()));
    json.writeObjectFieldStart("tests");
    json.writeNumberField("passed", report.tests().passed());
    json.writeNumberField("failed", report.tests().failed());
    json.writeNumberField("skipped", report.tests().skipped());
    json.writeNumberField("flaky", report.tests().flaky());
    json.writeEndObject();
    json.writeNumberField("reusedTests", report.tests().reused());
    objects("failures", report.failures(), this::failure);
    objects("flakyTests", report.flaky(), this::testName);
    objects("lines", report.lines(), this::line);
    objects("diagnoses", report.ranking().diagnoses(), this::diagnosis);
    json.writeBooleanField("diagnosesComplete", report.ranking().searchComplete());
    objects(
        "warnings",
        report.warnings(),
        warning -> {
          json.writeStringField("code", warning.code());
          json.writeStringField("text", warning.text());
        });
    json.writeEndObject();
  }

  private void failure(TestResult test) throws IOException {
    testName(test);
    json.writeStringField("type", test.failure().type());
    json.writeStringField("message", test.failure().message());
  }

  private void testName(TestResult test) throws IOException {
    json.writeStringField("class", test.id().className());
    json.writeStringField("name", test.id().name());
  }

  private void line(Report.Line line) throws IOException {
    Place place = line.suspect().place();
    place(line);
    json.writeStringField("class", line.code().className());
    json.writeStringField("method", line.code().method());
    json.writeNumberField("rank", place.rank());
    json.writeNumberField(
        "score", Math.max(-Double.MAX_VALUE, Math.min(place.score(), Double.MAX_VALUE)));
    objects(
        "evidence",
        line.suspect().evidence(),
        evidence -> {
          json.writeStringField("kind", Names.of(evidence.kind()));
          json.writeStringField("text", evidence.text());
        });
  }

  private void diagnosis(Report.Explanation diagnosis) throws IOException {
    json.writeNumberField("probability", diagnosis.probability());
    json.writeArrayFieldStart("faults");
    for (Report.Fault fault : diagnosis.faults()) {
      objects(fault.lines(), this::place);
    }
    json.writeEndArray();
  }

  private void place(Report.Line line) throws IOException {
    json.writeStringField("file", line.file());
    json.writeNumberField("line", line.number());
  }

  private <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
    json.writeFieldName(name);
    objects(items, fields);
  }

  private <T> void objects(List<T> items, Fields<T> fields) throws IOException {
    json.writeStartArray();
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
