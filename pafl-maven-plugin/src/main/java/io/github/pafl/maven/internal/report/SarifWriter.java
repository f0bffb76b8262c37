package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Writes {@code ranking.sarif}: the causes and the top suspects as results of SARIF 2.1.0. */
final class SarifWriter {
  /** A kind of result. */
  private record Rule(String id, String name, String summary, String description) {}

  private static final Rule SUSPECT =
      new Rule(
          "suspect-line",
          "SuspectLine",
          "This line may have broken a test",
          "Of the lines that the failing tests ran, this is among the likeliest to be at fault.");
  private static final Rule CHECKED =
      new Rule(
          "checked-cause",
          "CheckedCause",
          "This made a test fail",
          "An experiment showed that this is why the tests fail.");
  private static final Rule POSSIBLE =
      new Rule(
          "possible-cause",
          "PossibleCause",
          "This may have made a test fail",
          "This is tied to the failure, but no experiment has checked it.");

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
                  json.objects("rules", List.of(SUSPECT, CHECKED, POSSIBLE), this::rule);
                }));
    json.single(
        "invocations",
        () -> {
          json.field("executionSuccessful", true);
          if (!report.ran().starts().isEmpty()) {
            json.field("startTimeUtc", report.ran().first().toString());
          }
          json.object("properties", () -> json.texts("commits", report.ran().commits()));
          // A result must have a place, so a cause without one is a notice.
          json.objects(
              "toolExecutionNotifications",
              Stream.concat(
                      report.causes().stream()
                          .filter(cause -> cause.excerpts().isEmpty())
                          .map(SarifWriter::sentencesOf),
                      report.warnings().stream().map(Warning::text))
                  .toList(),
              this::message);
        });
    List<JsonFile.Body> results = new ArrayList<>();
    report.causes().stream()
        .filter(cause -> !cause.excerpts().isEmpty())
        .forEach(cause -> results.add(() -> result(cause)));
    report.offered().stream()
        .takeWhile(line -> line.suspect().place().first() <= PLACES)
        .forEach(line -> results.add(() -> result(line, report.failures())));
    json.objects("results", Phrases.first(MAX_RESULTS, results), JsonFile.Body::write);
  }

  private void rule(Rule rule) throws IOException {
    json.field("id", rule.id);
    json.field("name", rule.name);
    json.object("shortDescription", () -> json.field("text", rule.summary));
    json.object("fullDescription", () -> json.field("text", rule.description));
    json.object(
        "help",
        () ->
            json.field(
                "text",
                "Open target/site/pafl/index.html for the failing tests and the whole ranking."));
  }

  private void result(CauseView cause) throws IOException {
    json.field("ruleId", (cause.checked() ? CHECKED : POSSIBLE).id);
    json.field("level", cause.checked() ? "error" : "warning");
    message(sentencesOf(cause));
    json.objects(
        "locations",
        cause.excerpts(),
        excerpt -> location(excerpt.path(), excerpt.place().line(), excerpt.place().endLine()));
  }

  private static String sentencesOf(CauseView cause) {
    return Stream.concat(
            Stream.of(cause.text(), "Tests: " + CauseText.names(cause.tests()) + "."),
            cause.notes().stream())
        .collect(joining(" "));
  }

  private void location(Path file, int line, int endLine) throws IOException {
    json.object(
        "physicalLocation",
        () -> {
          json.object(
              "artifactLocation",
              () -> {
                json.field("uri", uriOf(file));
                json.field("uriBaseId", "%SRCROOT%");
              });
          json.object(
              "region",
              () -> {
                json.field("startLine", Math.max(1, line));
                if (endLine > line) {
                  json.field("endLine", endLine);
                }
              });
        });
  }

  private void result(RankedLine line, List<TestResult> failures) throws IOException {
    json.field("ruleId", SUSPECT.id);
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
        "locations", () -> location(line.code().file().path(), line.number(), line.number()));
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  private void message(String text) throws IOException {
    String literal =
        Printable.line(text).replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
    json.object("message", () -> json.field("text", literal));
  }

  private String uriOf(Path file) {
    return Arrays.stream(FileTrees.relative(repository, file).split("/"))
        .map(name -> URLEncoder.encode(name, UTF_8).replace("+", "%20"))
        .collect(joining("/"));
  }
}
