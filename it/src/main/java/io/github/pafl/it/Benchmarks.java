package io.github.pafl.it;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Runs the benchmark that the first argument names. */
public final class Benchmarks {
  private Benchmarks() {}

  /** Takes the benchmark's name, a directory of input if it needs one, and one for plots. */
  public static void main(String[] arguments) throws IOException {
    Locale.setDefault(Locale.ROOT);
    Path plots = Files.createDirectories(Path.of(arguments[2]));
    switch (arguments[0]) {
      case "spectra" -> SpectraBenchmark.run(Path.of(arguments[1]), plots);
      case "diagnosis" -> DiagnosisBenchmark.runAtScale();
      case "agreement" -> DiagnosisBenchmark.runAgreement();
      case "synthetic" -> SyntheticStudy.run(plots);
      default ->
          throw new IllegalArgumentException(
              "The benchmarks are: spectra, diagnosis, agreement, synthetic.");
    }
  }
}
