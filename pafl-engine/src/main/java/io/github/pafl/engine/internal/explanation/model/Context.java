package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the pages show around the ranking.
 *
 * @param comparisons those of the first failures of each group, and of the first that are in none
 * @param paths the distinct coverage vectors: the failed ones by extent, then the commonest others
 * @param pathCount how many there are in all
 * @param rollups the ranking by method, class and module, under those words
 */
public record Context(
    List<Comparison> comparisons,
    List<TestPath> paths,
    int pathCount,
    Map<String, List<Rollup>> rollups) {
  public static final Context NONE = new Context(List.of(), List.of(), 0, Map.of());

  /** A number of tests, with the names of the first few. */
  public record Tests(int count, List<String> names) {}

  public @Nullable Comparison comparisonOf(TestResult test) {
    return comparisons.stream()
        .filter(each -> each.test().id().equals(test.id()))
        .findFirst()
        .orElse(null);
  }

  /**
   * A failing test beside the passing test that is most like it.
   *
   * @param nearest that test's name, or "" if there is none
   * @param nearestSource null if that was not found
   */
  public record Comparison(
      TestResult test,
      String nearest,
      @Nullable TestSource nearestSource,
      List<OtherLine> onlyFailing,
      List<OtherLine> onlyPassing) {}

  /** Where a test is declared. */
  public record TestSource(SourceFile file, int line) {}

  /** A line that need not be ranked. */
  public record OtherLine(CodeLine code, String location, String text) {}

  /**
   * A distinct coverage vector.
   *
   * @param best its highest-ranked line, or null if it has none
   */
  public record TestPath(
      int lineCount, double extent, Tests failing, Tests passing, @Nullable RankedLine best) {}

  /** A method, class or module, which ranks as its best line does. */
  public record Rollup(String name, List<RankedLine> lines) {
    public RankedLine best() {
      return lines.get(0);
    }

    /** The words of its lines, each once, for a search. */
    public String words() {
      return lines.stream()
          .flatMap(line -> Stream.of(Failure.cut(line.text().strip(), 160).split("\\s+")))
          .distinct()
          .collect(Collectors.joining(" "));
    }
  }
}
