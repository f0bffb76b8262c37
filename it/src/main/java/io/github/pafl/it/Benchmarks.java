package io.github.pafl.it;

import io.github.pafl.it.bugs.BugBuilds;
import io.github.pafl.it.bugs.SliceBenchmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Runs the benchmark that the first argument names. */
public final class Benchmarks {
  private Benchmarks() {}

  /**
   * Takes the benchmark's name, its input if it needs any, and directories for plots and builds.
   */
  public static void main(String[] arguments) throws IOException {
    Locale.setDefault(Locale.ROOT);
    Path plots = Files.createDirectories(Path.of(arguments[2]));
    Path data = Path.of(arguments[1]);
    Path work = Path.of(arguments[3]);
    switch (arguments[0]) {
      case "spectra" -> SpectraBenchmark.run(data, plots);
      case "diagnosis" -> DiagnosisBenchmark.runAtScale();
      case "agreement" -> DiagnosisBenchmark.runAgreement();
      case "synthetic" -> SyntheticStudy.run(plots);
      case "slices" -> SliceBenchmark.run(new BugBuilds(data, work, "trace"));
      default ->
          throw new IllegalArgumentException(
              "The benchmarks are: spectra, diagnosis, agreement, synthetic.");
    }
  }
}
