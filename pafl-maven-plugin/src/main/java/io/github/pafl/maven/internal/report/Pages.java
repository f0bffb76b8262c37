package io.github.pafl.maven.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Context;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays a report out over pages, for the templates: what links where, and which source is quoted.
 */
public final class Pages {

  private static final int MAX_FILES = 500;
  private static final int MAX_TEST_FILES = 100;

  /** The files of so many suspects have a page whatever their length. */
  private static final int FIRST_SUSPECTS = 10;

  /**
   * Further files have one while there are fewer lines than this in all, which keeps a report under
   * 10 MB.
   */
  private static final int MAX_LINES = 35_000;

  /** A suspect takes as much room in the other files of the report as so many lines of source. */
  private static final int LINES_OF_A_SUSPECT = 9;

  /** So many suspects name their tests and reasons in the source. */
  private static final int DETAILED = 200;

  /** A page that the header links to. */
  public record Tab(String name, String label) {}

  private static final List<Tab> TABS =
      List.of(
          new Tab("index", "Overview"),
          new Tab("failures", "Failing tests"),
          new Tab("ranking", "Ranking"),
          new Tab("paths", "Paths"),
          new Tab("debug", "Debug"));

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

  /** A file of test code that a stack trace or a chain links to. */
  public record TestPage(String href, SourceFile source, List<String> lines) {
    public String fileName() {
      return source.name().substring(source.name().lastIndexOf('/') + 1);
    }
  }

  private final Report report;
  private final Map<Path, SourcePage> files = new LinkedHashMap<>();
  private final Map<String, SourcePage> filesByName = new HashMap<>();
  private final Map<Path, TestPage> testFiles = new LinkedHashMap<>();
  private final IdentityHashMap<TestResult, Integer> failureNumbers = new IdentityHashMap<>();
  private final Map<String, String> failuresByName = new HashMap<>();
  private final Map<Integer, String> slicesByBlock = new HashMap<>();
  private final IdentityHashMap<RankedLine, Integer> order = new IdentityHashMap<>();

  Pages(Report report) {
    this.report = report;
    int length = LINES_OF_A_SUSPECT * report.lines().size();
    for (RankedLine line : report.lines()) {
      order.put(line, order.size());
      SourceFile file = line.code().file();
      if (!files.containsKey(file.path())
          && files.size() < MAX_FILES
          && (order.size() <= FIRST_SUSPECTS || length + line.source().size() <= MAX_LINES)) {
        length += line.source().size();
        String name = (files.size() + 1) + "-" + safeName(line);
        files.put(file.path(), new SourcePage("source/" + name + ".html", line, new TreeMap<>()));
        filesByName.putIfAbsent(file.name(), files.get(file.path()));
      }
      if (files.containsKey(file.path())) {
        files.get(file.path()).suspects().put(line.number(), line);
      }
    }
    report.failures().forEach(test -> failureNumbers.put(test, failureNumbers.size() + 1));
    report.failures().forEach(test -> failuresByName.putIfAbsent(test.shortName(), href(test)));
    report.failures().stream()
        .flatMap(test -> test.failure().testSources().stream())
        .forEach(this::addTestPage);
    for (SourceFile file :
        report.ranking().context().comparisons().stream()
            .map(Context.Comparison::nearestSource)
            .filter(Objects::nonNull)
            .map(Context.TestSource::file)
            .distinct()
            .limit(MAX_TEST_FILES)
            .toList()) {
      length += report.sources().linesOf(file).size();
      if (length <= MAX_LINES) {
        addTestPage(file);
      }
    }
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

  private void addTestPage(SourceFile file) {
    if (testFiles.size() < MAX_TEST_FILES) {
      testFiles.putIfAbsent(
          file.path(),
          new TestPage(
              "source/test-" + (testFiles.size() + 1) + ".html",
              file,
              report.sources().linesOf(file)));
    }
  }

  static String safeName(RankedLine line) {
    return line.fileName().replaceAll("[^\\w.]", "_");
  }

  public boolean isDetailed(RankedLine line) {
    return requireNonNull(order.get(line)) < DETAILED;
  }

  /** None if the first page is the only one. */
  public List<Tab> tabs() {
    return Phrases.first(
        report.failures().isEmpty() ? 0 : report.lines().isEmpty() ? 2 : TABS.size(), TABS);
  }

  /** Where a test's run is stepped through from its failure, or "" if it cannot be. */
  public String runOf(TestResult test) {
    return runOf(run -> run.test().equals(test), run -> "");
  }

  /** The same from a line, or "" if that is not among the run's steps. */
  public String runOf(TestResult test, RankedLine from) {
    return runOf(
        run -> run.test().equals(test) && run.has(from), run -> "&suspect=" + from.block());
  }

  /** Where one of some tests first differs from a run of it that passed, or "". */
  public String firstDifferenceOf(List<TestResult> tests) {
    return runOf(
        run -> run.firstDifference() >= 0 && tests.contains(run.test()),
        run -> "&step=" + run.firstDifference());
  }

  /** The debugger at a line, in the run of one of some tests if that has it. */
  public String debuggerAt(RankedLine line, List<TestResult> tests) {
    String own =
        runOf(
            run -> tests.contains(run.test()) && run.has(line), run -> "&suspect=" + line.block());
    return own.isEmpty() ? "debug.html?suspect=" + line.block() : own;
  }

  private String runOf(Predicate<RunView> wanted, Function<RunView, String> where) {
    List<RunView> runs = report.ranking().debugging().runs();
    return IntStream.range(0, runs.size())
        .filter(index -> wanted.test(runs.get(index)))
        .mapToObj(index -> "debug.html?run=" + index + where.apply(runs.get(index)))
        .findFirst()
        .orElse("");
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

  /** What a failing test's details are known by on their page, or "" for any other test. */
  public String idOf(TestResult test) {
    Integer number = failureNumbers.get(test);
    return number == null ? "" : "t" + number;
  }

  public String href(TestResult test) {
    return idOf(test).isEmpty() ? "" : "failures.html#" + idOf(test);
  }

  /** The details of the failing test that has this name, or "". */
  public String hrefOfTest(String shortName) {
    return failuresByName.getOrDefault(shortName, "");
  }

  public String href(Context.@Nullable TestSource test) {
    return test == null ? "" : href(test.file(), test.line());
  }

  /** A place of a cause, if its file has a page. */
  public String href(CauseView.Excerpt excerpt) {
    return href(excerpt.path(), excerpt.place().line());
  }

  String href(SourceFile file, int line) {
    return href(file.path(), line);
  }

  /** The page of a source file, or "" if it has none. */
  String pageOf(Path file) {
    SourcePage page = files.get(file);
    TestPage test = testFiles.get(file);
    return page != null ? page.href() : test != null ? test.href() : "";
  }

  private String href(Path file, int line) {
    return pageOf(file).isEmpty() ? "" : pageOf(file) + "#L" + line;
  }

  /** The link to the suspect that is some steps further down the ranking, or "". */
  public String step(RankedLine from, int steps) {
    int index = requireNonNull(order.get(from)) + steps;
    return index < 0 || index >= order.size() ? "" : href(report.lines().get(index).code());
  }

  /** The tests of a group that the page of failures shows in detail. */
  public List<TestResult> detailed(Suspects group) {
    Set<TestId> compared =
        report.ranking().context().comparisons().stream()
            .map(each -> each.test().id())
            .collect(toSet());
    return group.tests().stream().filter(test -> compared.contains(test.id())).toList();
  }

  /** The failing tests that no group shows, such as those that a cause explains. */
  public List<TestResult> ungrouped() {
    Set<String> grouped =
        report.ranking().suspects().stream()
            .flatMap(group -> detailed(group).stream())
            .map(this::idOf)
            .collect(toSet());
    return report.failures().stream().filter(test -> !grouped.contains(idOf(test))).toList();
  }

  boolean hasPageOf(StackTrace.Frame frame) {
    return filesByName.containsKey(frame.sourceName());
  }

  String href(StackTrace.Frame frame, TestResult test) {
    SourcePage page = filesByName.get(frame.sourceName());
    return page != null
        ? page.href() + "#L" + frame.line()
        : test.failure().testSources().stream()
            .filter(file -> file.name().equals(frame.sourceName()))
            .map(file -> href(file, frame.line()))
            .findFirst()
            .orElse("");
  }
}
