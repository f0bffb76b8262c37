package io.github.pafl.maven.internal.report;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.support.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes the runs for the debugger, as stepper.js describes them: an outline of each, and its
 * values in parts.
 */
final class RunData {
  static final int STEPS_OF_A_PART = 2_000;

  /** How many lines of source are kept around those that ran. */
  private static final int CONTEXT = 6;

  private RunData() {}

  static void write(List<RunView> runs, Pages pages, Path directory) throws IOException {
    Path parts = Files.createDirectory(directory.resolve("run"));
    for (int index = 0; index < runs.size(); index++) {
      RunView run = runs.get(index);
      try (JsonFile json = JsonFile.script(parts.resolve(index + ".js"), "paflRun" + index)) {
        outline(run, pages, json);
      }
      for (int part = 0; part * STEPS_OF_A_PART < run.steps().size(); part++) {
        List<RunView.Step> steps =
            Phrases.first(STEPS_OF_A_PART, Phrases.rest(part * STEPS_OF_A_PART, run.steps()));
        try (JsonFile json =
            JsonFile.script(
                parts.resolve(index + "-" + part + ".js"), "paflRun" + index + "_" + part)) {
          json.arraysOfObjects(
              "values",
              steps.stream().map(RunView.Step::values).toList(),
              value -> {
                json.field("text", text(value.text()));
                json.field("from", value.origin());
                if (!value.full().isEmpty()) {
                  json.field("full", Printable.line(value.full()));
                }
                if (!value.passing().isEmpty()) {
                  json.field("passing", text(value.passing()));
                }
              });
        }
      }
    }
  }

  private static void outline(RunView run, Pages pages, JsonFile json) throws IOException {
    json.field("leftOut", run.leftOut());
    json.field("whole", run.whole());
    json.field("firstDifference", run.firstDifference());
    json.field("message", text(run.test().failure().brief()));
    Map<String, Integer> numbers = new LinkedHashMap<>();
    run.steps().forEach(step -> numbers.putIfAbsent(step.source().label(), numbers.size()));
    Map<String, List<RunView.Step>> byFile =
        run.steps().stream().collect(Collectors.groupingBy(step -> step.source().label()));
    json.objects(
        "files",
        List.copyOf(numbers.keySet()),
        label -> file(requireNonNull(byFile.get(label)), pages, json));
    json.objects("calls", run.calls(), call -> call(call, json));
    json.numbers(
        "file",
        run.steps().stream()
            .map(step -> requireNonNull(numbers.get(step.source().label())))
            .toList());
    json.numbers("call", run.steps().stream().map(RunView.Step::call).toList());
    json.numbers("line", run.steps().stream().map(RunView.Step::line).toList());
    json.numbers("block", run.steps().stream().map(RunView.Step::block).toList());
    json.numbers("turn", run.steps().stream().map(RunView.Step::turn).toList());
    json.numbers("cause", run.steps().stream().map(RunView.Step::cause).toList());
    json.numbers("skipped", run.steps().stream().map(RunView.Step::skipped).toList());
    json.numbers("sliced", run.steps().stream().map(step -> step.sliced() ? 1 : 0).toList());
    json.fractions("prior", run.steps().stream().mapToDouble(RunView.Step::prior).toArray());
  }

  private static void file(List<RunView.Step> steps, Pages pages, JsonFile json)
      throws IOException {
    RunView.Source source = steps.get(0).source();
    BitSet shown = new BitSet();
    steps.forEach(step -> shown.set(Math.max(1, step.line() - CONTEXT), step.line() + CONTEXT + 1));
    json.field("label", text(source.label()));
    json.field("page", source.file() == null ? "" : pages.pageOf(source.file().path()));
    json.object(
        "lines",
        () -> {
          for (int number :
              shown.stream().filter(each -> each <= source.lines().size()).toArray()) {
            json.field(
                Integer.toString(number),
                text(source.lines().get(number - 1).replace("\t", "    ")));
          }
        });
  }

  private static void call(RunView.Call call, JsonFile json) throws IOException {
    json.field("id", call.id());
    json.field("parent", call.parent());
    json.field("site", call.site());
    json.field("name", text(call.method()));
    json.field("text", text(call.sentence()));
    json.field("asserted", call.asserted());
    json.field("first", call.span().first());
    json.field("last", call.span().last());
    json.field("method", call.span().method());
    json.field("kind", call.span().kind());
    json.field("answerable", call.span().answerable());
  }

  private static String text(String text) {
    return Printable.line(Failure.cut(text, 600));
  }
}
