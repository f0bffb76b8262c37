package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.flow.LineGraph;
import io.github.pafl.engine.internal.perturb.Perturbation;
import io.github.pafl.engine.internal.ranking.FailureFacts;
import io.github.pafl.engine.internal.slice.Course;
import io.github.pafl.engine.internal.slice.FailingRun;
import io.github.pafl.engine.internal.slice.LineDependences;
import io.github.pafl.engine.internal.slice.Slice;
import io.github.pafl.engine.internal.slice.SlicedFailure;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.recording.Experiments;
import io.github.pafl.maven.internal.recording.StoredTrace;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.warning.Warning;
import io.github.pafl.maven.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Slices the failures that have traces. Only one trace is in memory at a time. */
final class Slices {
  private final BuildSpectrum spectrum;
  private final List<TestResult> traced = new ArrayList<>();
  private final IdentityHashMap<TestResult, Slice> slices = new IdentityHashMap<>();
  private final IdentityHashMap<TestResult, ExperimentResults> experiments =
      new IdentityHashMap<>();
  private final IdentityHashMap<TestResult, Course> courses = new IdentityHashMap<>();
  private final IdentityHashMap<TestResult, BlockSet> notRepeated = new IdentityHashMap<>();
  private final LineGraph.Builder dependences;
  private @Nullable Path loadedFile;
  private @Nullable LoadedTrace loaded;

  Slices(BuildSpectrum spectrum, List<Warning> warnings, boolean withValues) {
    this.spectrum = spectrum;
    dependences = new LineGraph.Builder(spectrum.matrix().blockCount());
    Map<Path, List<TestResult>> byFile =
        spectrum.failures().stream()
            .filter(test -> test.failure().traced() != null)
            .collect(
                Collectors.groupingBy(
                    test -> storedOf(test).file(), LinkedHashMap::new, Collectors.toList()));
    byFile.forEach(
        (file, tests) -> {
          try {
            for (TestResult test : tests) {
              FailingRun run = load(test).run(storedOf(test).index());
              slices.put(test, run.slice());
              Experiments found = storedOf(test).experiments();
              if (found != null) {
                experiments.put(
                    test,
                    new ExperimentResults(
                        test,
                        found,
                        load(test),
                        run,
                        of(test),
                        spectrum.linesOf(test),
                        withValues));
              }
              courses.put(test, Course.of(run));
              notRepeated.put(
                  test,
                  spectrum
                      .structure()
                      .notRepeated(
                          spectrum.blocksOf(test).orElse(BlockSet.EMPTY), run.graph().blocks()));
              LineDependences.add(file, run, potentialOf(test), dependences);
              traced.add(test);
            }
          } catch (IOException e) {
            warnings.add(Warnings.damagedTrace(file, String.valueOf(e.getMessage())));
          } catch (RuntimeException | OutOfMemoryError e) {
            loaded = null;
            warnings.add(Warnings.internalError("slicing a trace", e));
          }
        });
    List<String> partial =
        traced.stream().filter(test -> of(test).partial()).map(TestResult::shortName).toList();
    if (!partial.isEmpty()) {
      warnings.add(Warnings.partialTrace(partial));
    }
  }

  /** The failures that have slices, those of one trace together. */
  List<TestResult> tests() {
    return traced;
  }

  Slice of(TestResult test) {
    return requireNonNull(slices.get(test));
  }

  /** All that is known of a failure, whether or not it was traced. */
  FailureFacts factsOf(TestResult test) {
    BlockSet ran = spectrum.blocksOf(test).orElse(BlockSet.EMPTY);
    Course course = courses.get(test);
    return new FailureFacts(
        test.id().method(),
        ran,
        spectrum.linesOf(test).stackOf(test),
        course == null
            ? null
            : new SlicedFailure(
                test.shortName(),
                BlockSet.of(
                    Arrays.stream(ran.toArray())
                        .filter(block -> !notRepeatedBy(test).contains(block))
                        .toArray()),
                of(test),
                widestOf(test),
                course),
        experimentsOn(test).flatMap(ExperimentResults::perturbation).orElse(null));
  }

  /** The lines that the test ran in the build, and not under the tracer. */
  BlockSet notRepeatedBy(TestResult test) {
    return notRepeated.getOrDefault(test, BlockSet.EMPTY);
  }

  /** The relevant slice, or else the backward one. */
  Slice widestOf(TestResult test) {
    return experimentsOn(test)
        .flatMap(ExperimentResults::perturbation)
        .map(Perturbation::relevant)
        .orElse(of(test));
  }

  /**
   * How far a block is from a failure's wrong output, or the greatest number if it is in no slice.
   */
  int distanceOf(TestResult test, int block) {
    Slice.Line line = widestOf(test).lines().get(block);
    return line == null ? Integer.MAX_VALUE : line.distance();
  }

  Map<Integer, int[]> potentialOf(TestResult test) {
    return experimentsOn(test).map(ExperimentResults::potential).orElse(Map.of());
  }

  /** Those between lines, in all traces. */
  LineGraph.Builder dependences() {
    return dependences;
  }

  Optional<ExperimentResults> experimentsOn(TestResult test) {
    return Optional.ofNullable(experiments.get(test));
  }

  static StoredTrace storedOf(TestResult test) {
    return requireNonNull(test.failure().traced());
  }

  LoadedTrace load(TestResult test) throws IOException {
    if (loaded == null || !storedOf(test).file().equals(loadedFile)) {
      loaded = null;
      loaded = LoadedTrace.read(storedOf(test), spectrum.linesOf(test));
      loadedFile = storedOf(test).file();
    }
    return loaded;
  }
}
