package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.engine.internal.support.Printable;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Writes {@code ranking.sarif}: the top suspects as results of SARIF 2.1.0. */
final class SarifWriter {
  private static final String RULE = "suspect-line";

  /** Each result becomes an alert that someone must read, so only the first places are given. */
  private static final int PLACES = 10;

  private static final int MAX_RESULTS = 100;

  private final JsonFile json;
  private final Path repository;

  private SarifWriter(JsonFile json, Path repository) {
    this.json = json;
    this.repository = repository;
  }

  static void write(Report report, Path directory, Path repository) throws IOException {
    try (JsonFile json = new JsonFile(directory.resolve("ranking.sarif"))) {
      json.field("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
      json.field("version", "2.1.0");
      json.single("runs", () -> new SarifWriter(json, repository).run(report));
    }
  }

  private void run(Report report) throws IOException {
    json.object(
        "tool",
        () ->
            json.object(
                "driver",
                () -> {
                  json.field("name", "PAFL");
                  json.single("rules", this::rule);
                }));
    json.single(
        "invocations",
        () -> {
          json.field("executionSuccessful", true);
          if (!report.ran().starts().isEmpty()) {
            json.field("startTimeUtc", report.ran().first().toString());
          }
          json.object("properties", () -> json.texts("commits", report.ran().commits()));
          json.objects(
              "toolExecutionNotifications", report.warnings(), warning -> message(warning.text()));
        });
    List<RankedLine> top =
        report.lines().stream()
            .takeWhile(line -> line.suspect().place().first() <= PLACES)
            .limit(MAX_RESULTS)
            .toList();
    json.objects("results", top, line -> result(line, report.failures()));
  }

  private void rule() throws IOException {
    json.field("id", RULE);
    json.field("name", "SuspectLine");
    json.object("shortDescription", () -> json.field("text", "This line may have broken a test"));
    json.object(
        "fullDescription",
        () ->
            json.field(
                "text",
                "Of the lines that the failing tests ran, this is among the likeliest to be at fault."));
    json.object(
        "help",
        () ->
            json.field(
                "text",
                "Open target/site/pafl/index.html for the failing tests and the whole ranking."));
  }

  private void result(RankedLine line, List<TestResult> failures) throws IOException {
    json.field("ruleId", RULE);
    json.field("level", line.suspect().place().first() == 1 ? "warning" : "note");
    List<String> tests =
        line.failing().count() > 0 ? line.failing().names() : List.of(failures.get(0).shortName());
    message(
        "Suspect "
            + line.places()
            + (line.isTied() ? " (tied)" : "")
            + " for the failure of "
            + tests.get(0)
            + ": "
            + String.join("; ", line.reasons())
            + ".");
    json.single(
        "locations",
        () ->
            json.object(
                "physicalLocation",
                () -> {
                  json.object(
                      "artifactLocation",
                      () -> {
                        json.field("uri", uriOf(line));
                        json.field("uriBaseId", "%SRCROOT%");
                      });
                  json.object("region", () -> json.field("startLine", Math.max(1, line.number())));
                }));
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  private void message(String text) throws IOException {
    String literal =
        Printable.line(text).replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
    json.object("message", () -> json.field("text", literal));
  }

  private String uriOf(RankedLine line) {
    return Arrays.stream(FileTrees.relative(repository, line.code().file().path()).split("/"))
        .map(name -> URLEncoder.encode(name, UTF_8).replace("+", "%20"))
        .collect(joining("/"));
  }
}
