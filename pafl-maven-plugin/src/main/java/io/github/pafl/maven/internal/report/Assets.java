package io.github.pafl.maven.internal.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that a report carries along unchanged. */
final class Assets {
  private Assets() {}

  /** Writes the resources into one file, each on lines of its own. */
  static void copy(Path file, String... resources) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      for (String resource : resources) {
        try (InputStream in =
            requireNonNull(Assets.class.getResourceAsStream(resource), resource)) {
          in.transferTo(out);
          out.write('\n');
        }
      }
    }
  }
}
