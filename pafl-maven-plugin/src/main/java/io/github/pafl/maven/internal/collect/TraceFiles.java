package io.github.pafl.maven.internal.collect;

import io.github.pafl.agent.internal.journal.TraceWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The traces that are stored beside one execution's recording. */
final class TraceFiles {
  private final Path directory;
  private final String execution;
  private int count;

  TraceFiles(Path directory, String execution) {
    this.directory = directory;
    this.execution = execution;
  }

  /** Moves a file here, and returns its new place. */
  Path keep(Path file) throws IOException {
    return Files.move(file, fileOf(++count), StandardCopyOption.REPLACE_EXISTING);
  }

  /** Deletes those of an earlier run. */
  void deleteAll() {
    int number = 1;
    while (fileOf(number).toFile().delete()) {
      number++;
    }
  }

  private Path fileOf(int number) {
    return directory.resolve(execution + "." + number + TraceWriter.SUFFIX);
  }
}
