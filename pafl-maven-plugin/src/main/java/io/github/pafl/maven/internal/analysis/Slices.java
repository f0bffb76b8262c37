package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.slice.Slice;
import io.github.pafl.engine.internal.slice.SlicedFailure;
import io.github.pafl.engine.internal.spectrum.BlockSet;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Slices the failures that have traces. Only one trace is in memory at a time. */
final class Slices {
  private final BuildSpectrum spectrum;
  private final List<TestResult> traced = new ArrayList<>();
  private final IdentityHashMap<TestResult, Slice> slices = new IdentityHashMap<>();
  private @Nullable Path loadedFile;
  private @Nullable LoadedTrace loaded;

  Slices(BuildSpectrum spectrum, List<Warning> warnings) {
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
              slices.put(test, load(test).run(storedOf(test).index()).slice());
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
                    test.shortName(), spectrum.blocksOf(test).orElse(BlockSet.EMPTY), of(test)))
        .toList();
  }

  static StoredTrace storedOf(TestResult test) {
    return requireNonNull(test.failure().traced());
  }

  LoadedTrace load(TestResult test) throws IOException {
    if (loaded == null || !storedOf(test).file().equals(loadedFile)) {
      loaded = null;
      loaded = new LoadedTrace(storedOf(test), spectrum.linesOf(test));
      loadedFile = storedOf(test).file();
    }
    return loaded;
  }
}
