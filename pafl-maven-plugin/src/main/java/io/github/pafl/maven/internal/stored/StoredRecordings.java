package io.github.pafl.maven.internal.stored;

import io.github.pafl.maven.internal.exchange.BadInputException;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.RecordingReader;
import io.github.pafl.maven.internal.recording.RecordingWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Finds the recordings that a module's builds have left. */
public final class StoredRecordings {
  private StoredRecordings() {}

  public static Path directoryOf(MavenProject module) {
    return Path.of(module.getBuild().getDirectory(), "pafl");
  }

  /** The module's recordings, Surefire's before Failsafe's as in a build. */
  public static List<Path> filesOf(MavenProject module) throws IOException {
    if (module.getBasedir() == null || !Files.isDirectory(directoryOf(module))) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(directoryOf(module))) {
      return files
          .filter(file -> file.toString().endsWith(RecordingWriter.SUFFIX))
          .sorted(
              Comparator.comparing((Path file) -> file.toFile().getName().startsWith("failsafe"))
                  .thenComparing(Comparator.naturalOrder()))
          .toList();
    }
  }

  public static Recording read(Path file, Path module) throws BadInputException {
    try {
      return RecordingReader.read(file, module);
    } catch (IOException e) {
      throw new BadInputException(
          "Could not read the recording "
              + file
              + ": "
              + e.getMessage()
              + ". Run the tests again.");
    }
  }
}
