package io.github.pafl.maven.internal.report;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.TestResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays a report out over pages, for the templates: what links where, and which source is quoted.
 */
public final class Pages {
  private static final int TOP = 10;
  private static final int MAX_FILES = 500;
  private static final int MAX_TEST_FILES = 50;
  private static final int MAX_FRAMES = 30;
  private static final int CONTEXT = 2;
  private static final TraceRow OMITTED = new TraceRow("  ...", "");

  /** A page that the header links to. */
  public record Tab(String name, String label) {}

  /** A file that has suspects, with its page. */
  public record SourcePage(String href, RankedLine best, Map<Integer, RankedLine> suspects) {
    public @Nullable RankedLine at(int number) {
      return suspects.get(number);
    }

    /** For each place along a strip 1000 wide, the greatest heat there. The hottest come last. */
    public Map<Integer, Integer> marks() {
      Map<Integer, Integer> marks = new LinkedHashMap<>();
      int length = length();
      suspects.values().stream()
          .sorted(Comparator.comparingInt(RankedLine::heat))
          .forEach(line -> marks.put((int) (994L * (line.number() - 1) / length), line.heat()));
      return marks;
    }

    public int length() {
      return Math.max(best.source().size(), Collections.max(suspects.keySet()));
    }
  }

  /**
   * Lines that share their places.
   *
   * @param hidden how many more share them than the excerpts show
   */
  public record Tie(RankedLine first, List<Excerpt> excerpts, int hidden) {}

  /** Neighbouring lines of one tie and one set of reasons, quoted from line to line. */
  public record Excerpt(List<RankedLine> lines, int from, int to) {
    /** The quoted lines, less the indentation that they share. */
    public List<String> texts() {
      List<String> quoted = lines.get(0).source().subList(from - 1, to);
      int indent =
          quoted.stream()
              .filter(text -> !text.isBlank())
              .mapToInt(text -> text.length() - text.stripLeading().length())
              .min()
              .orElse(0);
      return quoted.stream().map(text -> text.substring(Math.min(indent, text.length()))).toList();
    }

    public boolean marks(int number) {
      return lines.stream().anyMatch(line -> line.number() == number);
    }
  }

  /** A file of test code that a stack trace or a chain links to. */
  public record TestPage(String href, SourceFile source) {
    public String fileName() {
      return source.name().substring(source.name().lastIndexOf('/') + 1);
    }
  }

  /** A row of a stack trace, with a link if it is a frame in a file that has a page. */
  public record TraceRow(String text, String href) {}

  private final Report report;
  private final Map<Path, SourcePage> files = new LinkedHashMap<>();
  private final Map<String, SourcePage> filesByName = new HashMap<>();
  private final Map<Path, TestPage> testFiles = new LinkedHashMap<>();
  private final Map<Integer, String> slicesByBlock = new HashMap<>();
  private final IdentityHashMap<RankedLine, Integer> order = new IdentityHashMap<>();

  Pages(Report report) {
    this.report = report;
    for (RankedLine line : report.lines()) {
      order.put(line, order.size());
      SourceFile file = line.code().file();
      if (!files.containsKey(file.path()) && files.size() < MAX_FILES) {
        String name = (files.size() + 1) + "-" + safeName(line);
        files.put(file.path(), new SourcePage("source/" + name + ".html", line, new TreeMap<>()));
        filesByName.putIfAbsent(file.name(), files.get(file.path()));
      }
      if (files.containsKey(file.path())) {
        files.get(file.path()).suspects().put(line.number(), line);
      }
    }
    report.failures().stream()
        .flatMap(test -> test.failure().testSources().stream())
        .distinct()
        .limit(MAX_TEST_FILES)
        .forEach(
            file ->
                testFiles.put(
                    file.path(),
                    new TestPage("source/test-" + (testFiles.size() + 1) + ".html", file)));
    List<SliceView> slices = report.ranking().slices();
    for (int i = 0; i < slices.size(); i++) {
      String mark = "s" + i;
      slices
          .get(i)
          .lines()
          .forEach(line -> slicesByBlock.merge(line.block(), mark, (a, b) -> a + " " + b));
      slices
          .get(i)
          .pruned()
          .forEach(line -> slicesByBlock.merge(line.block(), mark + "p", (a, b) -> a + " " + b));
    }
  }

  static String safeName(RankedLine line) {
    return line.fileName().replaceAll("[^\\w.]", "_");
  }

  /** None if the first page is the only one. */
  public List<Tab> tabs() {
    return report.lines().isEmpty()
        ? List.of()
        : List.of(
            new Tab("index", "Overview"),
            new Tab("failures", "Failing tests"),
            new Tab("ranking", "Ranking"),
            new Tab("paths", "Paths"),
            new Tab("debug", "Debug"));
  }

  public Set<String> dotFiles() {
    return DebugData.dotFiles(report.ranking()).keySet();
  }

  public List<TestPage> testFiles() {
    return List.copyOf(testFiles.values());
  }

  /** The slices that hold a line: "s2" for the third, and "s2p" if it survives its pruning. */
  public String slicesOf(RankedLine line) {
    return slicesByBlock.getOrDefault(line.block(), "");
  }

  public String hrefOf(SliceView.Step step) {
    return step.file() == null ? "" : href(step.file(), step.line());
  }

  /** In the order of their best lines. */
  public List<SourcePage> files() {
    return List.copyOf(files.values());
  }

  /** The line on its file's page, or "" if there is none. */
  public String href(CodeLine line) {
    return href(line.file(), line.number());
  }

  String href(SourceFile file, int line) {
    SourcePage page = files.get(file.path());
    TestPage test = testFiles.get(file.path());
    return page != null ? page.href() + "#L" + line : test != null ? test.href() + "#L" + line : "";
  }

  /** The link to the suspect that is some steps further down the ranking, or "". */
  public String step(RankedLine from, int steps) {
    int index = requireNonNull(order.get(from)) + steps;
    return index < 0 || index >= order.size() ? "" : href(report.lines().get(index).code());
  }

  public List<Tie> top() {
    Map<Integer, List<RankedLine>> ties =
        report.offered().stream()
            .limit(TOP)
            .collect(Collectors.groupingBy(RankedLine::rank, TreeMap::new, Collectors.toList()));
    return ties.values().stream()
        .map(
            tie ->
                new Tie(
                    tie.get(0),
                    excerpts(tie),
                    tie.get(0).rank() - tie.get(0).suspect().place().first() + 1 - tie.size()))
        .toList();
  }

  public Excerpt excerpt(RankedLine line) {
    return excerpts(List.of(line)).get(0);
  }

  /** The project's part of a trace, with the library call that it ended in. */
  public List<TraceRow> trace(TestResult test) {
    List<TraceRow> rows = new ArrayList<>();
    for (StackTrace.Cause cause : StackTrace.parse(test.failure().trace()).causes()) {
      rows.add(new TraceRow((rows.isEmpty() ? "" : "Caused by: ") + cause.type(), ""));
      List<StackTrace.Frame> frames = cause.frames();
      int[] ours =
          IntStream.range(0, frames.size())
              .filter(
                  i ->
                      frames.get(i).className().startsWith(test.id().testClass())
                          || filesByName.containsKey(frames.get(i).sourceName()))
              .toArray();
      int from = ours.length == 0 ? 0 : Math.max(0, ours[0] - 1);
      int to =
          Math.min(ours.length == 0 ? frames.size() : ours[ours.length - 1] + 1, from + MAX_FRAMES);
      if (from > 0) {
        rows.add(OMITTED);
      }
      for (StackTrace.Frame frame : frames.subList(from, to)) {

        String text =
            "  at "
                + frame.className()
                + "."
                + frame.method()
                + "("
                + frame.fileName()
                + (frame.line() > 0 ? ":" + frame.line() : "")
                + ")";
        rows.add(new TraceRow(text, frame.line() > 0 ? href(frame, test) : ""));
      }
      if (to < frames.size()) {
        rows.add(OMITTED);
      }
    }
    return rows;
  }

  private String href(StackTrace.Frame frame, TestResult test) {
    SourcePage page = filesByName.get(frame.sourceName());
    return page != null
        ? page.href() + "#L" + frame.line()
        : test.failure().testSources().stream()
            .filter(file -> file.name().equals(frame.sourceName()))
            .map(file -> href(file, frame.line()))
            .findFirst()
            .orElse("");
  }

  /** Within a tie, lines are in the order of file and number. */
  private static List<Excerpt> excerpts(List<RankedLine> tie) {
    List<Excerpt> excerpts = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= tie.size(); end++) {
      RankedLine last = tie.get(end - 1);
      if (end == tie.size() || !continues(last, tie.get(end))) {
        int from = Math.max(1, tie.get(start).number() - CONTEXT);
        excerpts.add(
            new Excerpt(
                tie.subList(start, end),
                from,
                Math.min(last.source().size(), last.number() + CONTEXT)));
        start = end;
      }
    }
    return excerpts;
  }

  private static boolean continues(RankedLine line, RankedLine next) {
    return next.file().equals(line.file())
        && next.number() - line.number() <= 2 * CONTEXT + 1
        && next.reasons().equals(line.reasons());
  }
}
