package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.internal.explanation.model.Context;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.method.coverage.NearestPassing;
import io.github.pafl.engine.internal.method.coverage.Pafl;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.ranking.recorded.BuildSpectrum;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what the pages show around the ranking. */
final class ContextBuilder {
  private static final int COMPARED_FAILURES = 200;
  private static final int FAILED_PATHS = 200;
  private static final int PASSED_PATHS = 50;
  private static final Pattern CONTINUATION =
      Pattern.compile(",?kotlin\\.coroutines\\.Continuation$");

  private final BuildSpectrum spectrum;
  private final RankedLines lines;
  private final Map<IndexSet, Optional<IndexSet>> nearest = new HashMap<>();

  ContextBuilder(BuildSpectrum spectrum, RankedLines lines) {
    this.spectrum = spectrum;
    this.lines = lines;
  }

  Context build(List<Suspects> groups, List<TestResult> failures, Formula extentFormula) {
    Map<String, List<Context.Rollup>> rollups = new LinkedHashMap<>();
    rollups.put(
        "method",
        rollUp(
            line ->
                line.code().names().className()
                    + "."
                    + line.code().names().method()
                    + "("
                    + parametersOf(line.code())
                    + ")"));
    rollups.put("class", rollUp(line -> line.code().names().className()));
    rollups.put("module", rollUp(RankedLine::module));
    return new Context(
        comparisons(groups, failures),
        paths(extentFormula),
        spectrum.matrix().vectors().size(),
        rollups);
  }

  private List<Context.Comparison> comparisons(List<Suspects> groups, List<TestResult> failures) {
    int share = Math.max(1, COMPARED_FAILURES / (groups.size() + 1));
    return Stream.concat(
            groups.stream().flatMap(group -> group.tests().stream().limit(share)),
            failures.stream()
                .filter(test -> test.failure().isExplained() && spectrum.blocksOf(test).isPresent())
                .limit(share))
        .map(this::compare)
        .toList();
  }

  private Context.Comparison compare(TestResult failure) {
    IndexSet own = spectrum.blocksOf(failure).orElse(IndexSet.EMPTY);
    IndexSet other =
        nearest
            .computeIfAbsent(own, blocks -> NearestPassing.to(blocks, spectrum.matrix()))
            .orElse(null);
    if (other == null) {
      return new Context.Comparison(failure, "", null, List.of(), List.of());
    }
    // Of the tests on that path, one from the same class is the easiest to compare with.
    List<TestResult> candidates = spectrum.testsOf(other).passing();
    TestResult passing =
        candidates.stream()
            .filter(test -> test.id().testClass().equals(failure.id().testClass()))
            .findFirst()
            .orElse(candidates.get(0));
    return new Context.Comparison(
        failure,
        passing.shortName(),
        sourceOf(passing.id(), failure),
        statements(lines.among(only(own, other)).stream().mapToInt(RankedLine::block)),
        statements(only(other, own)));
  }

  /**
   * The compiler puts code on annotations and closing braces too, which would tell a reader
   * nothing.
   */
  private List<Context.OtherLine> statements(IntStream blocks) {
    return blocks
        .mapToObj(lines::other)
        .filter(
            line ->
                line.text().isEmpty()
                    || lines
                        .sources()
                        .outlineOf(line.code().file())
                        .isStatement(line.code().number()))
        .toList();
  }

  /** Looks for a passing test's file in the source roots that a failing test's are in. */
  private Context.@Nullable TestSource sourceOf(TestId test, TestResult failure) {
    String name = test.testClass().replaceFirst("\\$.*", "").replace('.', '/');
    if (!name.matches("[\\p{L}\\p{N}_/]+")) {
      return null;
    }
    for (SourceFile known : failure.failure().testSources()) {
      String own = name + known.name().replaceFirst("^[^.]*", "");
      Path path =
          known.path().resolve("../".repeat(known.name().split("/", -1).length) + own).normalize();
      if (Files.isRegularFile(path)) {
        SourceFile file =
            path.equals(known.path())
                ? known
                : new SourceFile(own, path, known.encoding(), SourceFile.MISSING);
        return new Context.TestSource(
            file, lines.sources().outlineOf(file).lineOf(test.method()).orElse(1));
      }
    }
    return null;
  }

  private List<Context.TestPath> paths(Formula extentFormula) {
    CoverageMatrix matrix = spectrum.matrix();
    ToDoubleFunction<DistinctVector> extent =
        vector -> Pafl.failingExtent(matrix, vector, extentFormula);
    Stream<DistinctVector> failed =
        matrix.vectors().stream()
            .filter(DistinctVector::failed)
            .sorted(Comparator.comparingDouble(extent).reversed())
            .limit(FAILED_PATHS);
    Stream<DistinctVector> passed =
        matrix.vectors().stream()
            .filter(vector -> !vector.failed())
            .sorted(Comparator.comparingInt(DistinctVector::passingTests).reversed())
            .limit(PASSED_PATHS);
    return Stream.concat(failed, passed)
        .map(vector -> path(vector, extent.applyAsDouble(vector)))
        .toList();
  }

  private Context.TestPath path(DistinctVector vector, double extent) {
    BuildSpectrum.Sharers tests = spectrum.testsOf(vector.blocks());
    List<RankedLine> ranked = lines.among(Arrays.stream(vector.blocks().toArray()));
    return new Context.TestPath(
        vector.blocks().size(),
        extent,
        RankedLines.named(tests.failing()),
        RankedLines.named(tests.passing()),
        ranked.isEmpty() ? null : ranked.get(0));
  }

  private List<Context.Rollup> rollUp(Function<RankedLine, String> name) {
    Map<String, List<RankedLine>> groups =
        lines.all().stream()
            .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
    return groups.entrySet().stream()
        .map(group -> new Context.Rollup(group.getKey(), group.getValue()))
        .toList();
  }

  private static IntStream only(IndexSet in, IndexSet notIn) {
    return Arrays.stream(in.without(notIn).toArray());
  }

  /** Those of a method that a compiler made are not the source's. */
  private static String parametersOf(CodeLine line) {
    return line.names().method().equals(line.method())
        ? CONTINUATION.matcher(line.parameters()).replaceFirst("")
        : "...";
  }
}
