package io.github.pafl.maven.internal.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.Formula;
import io.github.pafl.engine.internal.method.coverage.Plain;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Order;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.LineTable;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Renumbering;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.support.Names;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes recordings as GZoltar's text files, which program repair tools read. */
public final class GzoltarWriter {
  private record Row(TestResult test, IndexSet lines) {
    boolean failed() {
      return test.verdict() == Outcome.FAILED;
    }
  }

  private final List<CodeLine> lines;
  private final List<Row> rows = new ArrayList<>();

  public GzoltarWriter(List<Recording> recordings) {
    LineTable table = LineTable.sorted(recordings);
    for (Recording recording : recordings) {
      int[] indexes = table.indexesOf(recording);
      Renumbering renumbering = new Renumbering(line -> indexes[line]);
      for (TestResult test : recording.tests()) {
        Coverage coverage = test.coverage();
        if (coverage != null && (test.countsAsPassing() || test.verdict() == Outcome.FAILED)) {
          rows.add(new Row(test, renumbering.apply(coverage.lines())));
        }
      }
    }
    lines = table.lines();
  }

  /** Writes the spectrum, and its ranking by the formula over tests, as GZoltar would give it. */
  public void write(Path directory, Formula formula) throws IOException {
    Files.createDirectories(directory);
    write(
        directory.resolve(GzoltarReader.SPECTRA),
        Stream.concat(Stream.of("name"), lines.stream().map(GzoltarWriter::element)));
    write(directory.resolve(GzoltarReader.MATRIX), rows.stream().map(this::cells));
    write(
        directory.resolve(GzoltarReader.TESTS),
        Stream.concat(Stream.of("name,outcome,runtime,stacktrace"), tests()));
    write(
        directory.resolve(Names.of(formula) + ".ranking.csv"),
        Stream.concat(Stream.of("name;suspiciousness_value"), ranking(formula)));
  }

  private static String element(CodeLine line) {
    int dot = line.className().lastIndexOf('.');
    String simpleName = line.className().substring(dot + 1);
    String method = line.method().equals("<init>") ? simpleName : line.method();
    return "%s$%s#%s(%s):%s"
        .formatted(
            line.className().substring(0, Math.max(dot, 0)),
            simpleName,
            method,
            line.parameters(),
            line.number());
  }

  private String cells(Row row) {
    char[] cells = ("0 ".repeat(lines.size()) + (row.failed() ? '-' : '+')).toCharArray();
    row.lines().forEach(line -> cells[2 * line] = '1');
    return new String(cells);
  }

  /** Named by method, and numbered where that repeats: other readers split a row at its commas. */
  private Stream<String> tests() {
    Function<Row, String> nameOf =
        row -> (row.test().id().testClass() + "#" + row.test().id().method()).replace(',', ' ');
    Map<String, Long> invocations =
        rows.stream().collect(Collectors.groupingBy(nameOf, Collectors.counting()));
    Map<String, Integer> seen = new HashMap<>();
    List<String> tests = new ArrayList<>();
    for (Row row : rows) {
      String name = nameOf.apply(row);
      String index =
          invocations.getOrDefault(name, 0L) > 1
              ? "[" + (seen.merge(name, 1, Integer::sum) - 1) + "]"
              : "";
      String text =
          name + index + (row.failed() ? ",FAIL,0," + trace(row.test().failure()) : ",PASS,0,");
      tests.add(text.replaceAll("[\\s\\p{Cc}]+", " ").strip());
    }
    return tests.stream();
  }

  private static String trace(Failure failure) {
    int frames = failure.trace().indexOf("\n\tat ");
    return failure.type()
        + (failure.message().isEmpty() ? "" : ": " + failure.message())
        + (frames < 0 ? "" : failure.trace().substring(frames));
  }

  private Stream<String> ranking(Formula formula) {
    CoverageMatrix.Builder matrix = new CoverageMatrix.Builder();
    rows.forEach(row -> matrix.add(row.lines(), row.failed()));
    return Order.of(IndexSet.below(lines.size()), Plain.scores(matrix.build(lines.size()), formula))
        .stream()
        .map(place -> element(lines.get(place.block())) + ";" + place.score());
  }

  private static void write(Path file, Stream<String> rows) throws IOException {
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8))) {
      for (Iterator<String> each = rows.iterator(); each.hasNext(); ) {
        out.append(each.next()).append('\n');
      }
    }
  }
}
