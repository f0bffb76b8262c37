package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.explanation.model.Debugging;
import io.github.pafl.engine.internal.explanation.model.GraphView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.support.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;

/** Writes what the debugging page works from, as debug.js describes it, and the top graphs. */
final class DebugData {
  private static final int DOT_FILES = 10;

  private final Report report;
  private final Report.Ranking ranking;
  private final Pages pages;
  private final JsonFile json;

  private DebugData(Report report, Pages pages, JsonFile json) {
    this.report = report;
    ranking = report.ranking();
    this.pages = pages;
    this.json = json;
  }

  static void write(Report report, Pages pages, Path directory) throws IOException {
    Report.Ranking ranking = report.ranking();

    try (JsonFile json = JsonFile.script(directory.resolve("debug-data.js"), "paflData")) {
      new DebugData(report, pages, json).write(ranking.debugging());
    }
    for (Map.Entry<String, GraphView> file : dotFiles(ranking).entrySet()) {
      Files.write(
          directory.resolve(file.getKey()),
          DotWriter.write(file.getValue(), pages).getBytes(UTF_8));
    }
  }

  static Map<String, GraphView> dotFiles(Report.Ranking ranking) {
    Map<String, GraphView> files = new LinkedHashMap<>();
    for (RankedLine line : Phrases.first(DOT_FILES, ranking.lines())) {
      String name = (files.size() + 1) + "-" + Pages.safeName(line) + "-" + line.number() + ".dot";
      ranking.debugging().graphs().getOrDefault(line.block(), List.of()).stream()
          .findFirst()
          .ifPresent(graph -> files.put(name, graph));
    }
    return files;
  }

  /** What marks.js starts from. */
  private void writeMarks(Debugging debugging) throws IOException {
    json.field("fingerprint", debugging.fingerprint());
    json.objects(
        "judged",
        debugging.judged(),
        judged -> {
          json.field("id", judged.line().block());
          json.field("verdict", judged.verdict());
        });
    json.objects(
        "answers",
        debugging.runs().stream()
            .flatMap(run -> run.calls().stream())
            .filter(call -> debugging.answers().containsKey(call.id()))
            .toList(),
        call -> {
          json.field("id", call.id());
          json.field("answer", Names.of(requireNonNull(debugging.answers().get(call.id()))));
          json.field("text", text(call.sentence()));
        });
  }

  private void write(Debugging debugging) throws IOException {
    writeMarks(debugging);
    json.field("partSize", RunData.STEPS_OF_A_PART);
    json.objects("runs", debugging.runs(), this::run);
    json.field("hasChances", report.options().technique() == Technique.COMBINED);
    json.objects("groups", ownRankings(debugging.runs()), this::group);
    json.field("rule", Names.of(debugging.rule()));
    json.objects("suspects", debugging.original(), this::suspect);
    write("dependences", debugging.dependences().edges());
    write("parts", debugging.dependences().parts());
    json.objects("slices", ranking.slices(), this::slice);
  }

  private void run(RunView run) throws IOException {
    json.field("test", text(run.test().shortName()));
    json.field("href", pages.href(run.test()));
    json.field("number", run.number());
    json.field("group", groupOf(run.test()));
  }

  /** One test of each group whose ranking is not that of all failures. */
  private List<TestResult> ownRankings(List<RunView> runs) {
    Set<Integer> seen = new HashSet<>();
    return runs.stream()
        .map(RunView::test)
        .filter(
            test ->
                ranking.suspects().size() > 1
                    && seen.add(groupOf(test))
                    && !report.linesFor(List.of(test)).equals(report.lines()))
        .toList();
  }

  private void group(TestResult test) throws IOException {
    json.field("group", groupOf(test));
    json.objects(
        "suspects",
        report.linesFor(List.of(test)),
        line -> standing(line, line.suspect().place().score()));
  }

  /** The same number for tests that seem to have one fault, and one of its own for any other. */
  private int groupOf(TestResult test) {
    int group =
        ranking.suspects().stream().map(each -> each.tests().contains(test)).toList().indexOf(true);
    return group < 0 ? -1 - report.failures().indexOf(test) : group;
  }

  private void standing(RankedLine line, double score) throws IOException {
    json.field("id", line.block());
    json.field("score", score);
    json.field("rank", line.rank());
    json.field("chance", line.suspect().probability());
  }

  private void suspect(Debugging.Start start) throws IOException {
    RankedLine line = start.line();
    standing(line, start.score());
    json.field("place", line.location());
    json.field("href", pages.href(line.code()));
    json.field("text", text(line.text().strip()));
    json.objects(
        "graphs",
        ranking.debugging().graphs().getOrDefault(line.block(), List.of()),
        graph -> {
          json.field("test", text(graph.test()));
          json.field("caption", text(graph.caption()));
          json.field("dot", DotWriter.write(graph, pages));
        });
  }

  private void slice(SliceView slice) throws IOException {
    json.field("test", text(slice.test().shortName()));
    json.field("group", groupOf(slice.test()));
    json.numbers("lines", slice.pruned().stream().map(RankedLine::block).toList());
    json.objects(
        "chains",
        List.copyOf(new TreeMap<>(slice.chains()).entrySet()),
        chain -> {
          json.field("to", chain.getKey());
          json.objects(
              "steps",
              chain.getValue().steps(),
              step -> {
                json.field("place", text(step.location()));
                json.field("href", pages.hrefOf(step));
                json.field("text", text(step.sentence()));
                json.field("omitted", step.omittedAfter());
                json.texts(
                    "between",
                    step.omitted().stream()
                        .map(each -> text(each.location() + "  " + each.sentence()))
                        .toList());
                if (step.clears() != null) {
                  json.numbers("clears", step.clears());
                }
              });
        });
  }

  private static String text(String text) {
    return Printable.line(Failure.cut(text, 400));
  }

  private void write(String name, Map<Integer, SortedSet<Integer>> lists) throws IOException {
    json.objects(
        name,
        List.copyOf(lists.entrySet()),
        entry -> {
          json.field("id", entry.getKey());
          json.numbers("on", entry.getValue());
        });
  }
}
