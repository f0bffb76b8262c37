package io.github.pafl.maven.internal.report;

import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Debugging;
import io.github.pafl.engine.internal.explanation.model.FindingsView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.explanation.model.TestsRan;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    // Apart, so that two builds of the same code still give the same ranking.json.
    try (JsonFile json = new JsonFile(directory.resolve("run.json"))) {
      TestsRan ran = report.ran();
      if (!ran.starts().isEmpty()) {
        json.field("started", ran.first().toString());
        json.field("lastStarted", ran.last().toString());
      }
      json.texts("commits", ran.commits());
    }
  }

  private void report(Report report) throws IOException {
    json.field("formatVersion", FORMAT_VERSION);
    json.field("technique", Names.of(report.options().technique()));
    json.field("formula", Names.of(report.options().formula()));
    json.field("extentFormula", Names.of(report.options().extentFormula()));
    json.texts("commits", report.ran().commits());
    json.object("tests", () -> counts(report.tests()));
    json.field("reusedTests", report.tests().reused());
    json.field("lead", Names.of(report.lead()));
    json.objects("causes", report.causes(), this::cause);
    IdentityHashMap<TestResult, SliceView> slices = new IdentityHashMap<>();
    report.ranking().slices().forEach(slice -> slices.put(slice.test(), slice));
    IdentityHashMap<TestResult, FindingsView> findings = new IdentityHashMap<>();
    report.ranking().findings().forEach(view -> findings.put(view.test(), view));
    json.objects(
        "failures", report.failures(), test -> failure(test, slices.get(test), findings.get(test)));
    json.objects("flakyTests", report.flaky(), this::testName);
    json.objects("lines", report.lines(), this::line);
    Debugging debugging = report.ranking().debugging();
    json.objects(
        "judged",
        debugging.judged(),
        judged -> {
          place(judged.line());
          json.field("judgment", judged.verdict());
          json.field("text", judged.line().text().strip());
        });
    if (!debugging.judged().isEmpty()) {
      json.object(
          "feedback",
          () -> {
            json.field("rule", Names.of(debugging.rule()));
            json.field("dependence", Names.of(debugging.dependence()));
          });
    }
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

  private void cause(CauseView cause) throws IOException {
    json.field("kind", cause.kind());
    json.field("checked", cause.checked());
    json.field(
        "text",
        Stream.concat(Stream.of(cause.text()), cause.notes().stream()).collect(joining(" ")));
    if (!cause.patchName().isEmpty()) {
      json.field("patch", cause.patchName());
    }
    json.objects("tests", cause.tests(), this::testName);
    json.objects("places", cause.excerpts(), excerpt -> range(excerpt.place()));
    if (!cause.because().steps().isEmpty()) {
      json.objects(
          "because",
          cause.because().steps(),
          step -> {
            json.field("text", step.reason());
            json.field("file", step.place().file());
            json.field("line", step.place().line());
          });
    }
  }

  private void counts(Report.TestCounts tests) throws IOException {
    json.field("passed", tests.passed());
    json.field("failed", tests.failed());
    json.field("skipped", tests.skipped());
    json.field("flaky", tests.flaky());
  }

  private void failure(TestResult test, @Nullable SliceView slice, @Nullable FindingsView findings)
      throws IOException {
    testName(test);
    json.field("type", test.failure().type());
    json.field("message", test.failure().message());
    if (slice != null) {
      json.object("slice", () -> slice(slice));
    }
    if (findings != null) {
      json.object("experiments", () -> experiments(findings));
    }
  }

  private void experiments(FindingsView experiments) throws IOException {
    json.field("tried", experiments.tried());
    for (Outcome outcome : FindingsView.STOPPED) {
      json.field(Names.of(outcome), experiments.count(outcome));
    }
    json.field("untried", experiments.untried());
    json.objects(
        "findings",
        experiments.findings(),
        finding -> {
          json.field("kind", finding.kind());
          json.field("found", finding.found());
          json.field("text", finding.text());
          json.objects("places", finding.places(), this::range);
          json.objects("lines", finding.lines(), this::place);
          json.objects("slice", finding.slice(), this::place);
        });
  }

  private void slice(SliceView slice) throws IOException {
    json.field("criterion", Names.of(slice.criterion()));
    json.field("partial", slice.partial());
    json.field("reachesMainCode", slice.reachesMain());
    json.objects("lines", slice.lines(), this::place);
    json.objects("pruned", slice.pruned(), this::place);
    json.objects(
        "chain",
        slice.chain().steps(),
        step -> {
          json.field("location", step.location());
          json.field("name", step.name());
          json.field("value", step.value());
          json.field("text", step.sentence());
        });
  }

  private void testName(TestResult test) throws IOException {
    json.field("class", test.id().className());
    json.field("name", test.id().name());
  }

  private void line(RankedLine line) throws IOException {
    place(line);
    json.field("class", line.code().names().className());
    json.field("method", line.code().names().method());
    json.field("rank", line.rank());
    json.field("score", Math.min(line.suspect().place().score(), Double.MAX_VALUE));
    json.field("probability", Math.round(line.suspect().probability() * 1e4) / 1e4);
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

  private void range(FindingsView.Place place) throws IOException {
    json.field("file", place.file());
    json.field("line", place.line());
    json.field("endLine", place.endLine());
  }
}
