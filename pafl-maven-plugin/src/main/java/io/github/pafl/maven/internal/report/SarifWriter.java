package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Writes {@code ranking.sarif}: the causes and the top suspects as results of SARIF 2.1.0. */
final class SarifWriter {
  private final JsonFile json;

  private SarifWriter(JsonFile json) {
    this.json = json;
  }

  static void write(Report report, List<Annotation> annotations, Path directory)
      throws IOException {
    try (JsonFile json = new JsonFile(directory.resolve("ranking.sarif"))) {
      json.field("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
      json.field("version", "2.1.0");
      json.single("runs", () -> new SarifWriter(json).run(report, annotations));
    }
  }

  private void run(Report report, List<Annotation> annotations) throws IOException {
    json.object(
        "tool",
        () ->
            json.object(
                "driver",
                () -> {
                  json.field("name", "PAFL");
                  json.objects("rules", List.of(Annotation.Rule.values()), this::rule);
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
                          .map(Annotation::sentencesOf),
                      report.warnings().stream().map(Warning::text))
                  .toList(),
              this::message);
        });
    json.objects("results", annotations, this::result);
  }

  private void rule(Annotation.Rule rule) throws IOException {
    json.field("id", Names.of(rule));
    json.field(
        "name", Stream.of(Names.of(rule).split("-")).map(Phrases::capitalized).collect(joining()));
    json.object("shortDescription", () -> json.field("text", rule.summary));
    json.object("fullDescription", () -> json.field("text", rule.description));
    json.object(
        "help",
        () ->
            json.field(
                "text",
                "Open target/site/pafl/index.html for the failing tests and the whole ranking."));
  }

  private void result(Annotation annotation) throws IOException {
    json.field("ruleId", Names.of(annotation.rule()));
    json.field("level", Names.of(annotation.level()));
    message(annotation.text());
    json.objects("locations", annotation.places(), this::location);
  }

  private void location(Annotation.Place place) throws IOException {
    json.object(
        "physicalLocation",
        () -> {
          json.object(
              "artifactLocation",
              () -> {
                json.field("uri", uriOf(place.file()));
                json.field("uriBaseId", "%SRCROOT%");
              });
          json.object(
              "region",
              () -> {
                json.field("startLine", place.line());
                if (place.endLine() > place.line()) {
                  json.field("endLine", place.endLine());
                }
              });
        });
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  private void message(String text) throws IOException {
    String literal =
        Printable.line(text).replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
    json.object("message", () -> json.field("text", literal));
  }

  private static String uriOf(String file) {
    return Arrays.stream(file.split("/"))
        .map(name -> URLEncoder.encode(name, UTF_8).replace("+", "%20"))
        .collect(joining("/"));
  }
}
