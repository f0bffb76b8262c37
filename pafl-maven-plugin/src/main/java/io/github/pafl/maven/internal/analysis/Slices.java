package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.perturb.Perturbation;
import io.github.pafl.engine.internal.slice.FailingRun;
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
  private @Nullable Path loadedFile;
  private @Nullable LoadedTrace loaded;

  Slices(BuildSpectrum spectrum, List<Warning> warnings, boolean withValues) {
    this.spectrum = spectrum;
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

  List<SlicedFailure> failures() {
    return traced.stream()
        .map(
            test ->
                new SlicedFailure(
                    test.shortName(),
                    spectrum.blocksOf(test).orElse(BlockSet.EMPTY),
                    of(test),
                    widestOf(test)))
        .toList();
  }

  /** The relevant slice, or else the backward one. */
  Slice widestOf(TestResult test) {
    return experimentsOn(test)
        .flatMap(ExperimentResults::perturbation)
        .map(Perturbation::relevant)
        .orElse(of(test));
  }

  Optional<ExperimentResults> experimentsOn(TestResult test) {
    return Optional.ofNullable(experiments.get(test));
  }

  List<Map.Entry<String, Perturbation>> perturbations() {
    return traced.stream()
        .flatMap(
            test ->
                experimentsOn(test)
                    .flatMap(ExperimentResults::perturbation)
                    .map(found -> Map.entry(test.shortName(), found))
                    .stream())
        .toList();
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
