package io.github.pafl.engine.internal.investigation;

import io.github.pafl.engine.internal.recording.code.LibraryJar;
import io.github.pafl.engine.internal.run.Budget;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the build tool knows of the libraries on a suite's class path. */
public interface Dependencies {
  /**
   * A library of which another wants a version that the class path does not have.
   *
   * @param coordinates as {@code group:artifact}
   * @param path the artifacts that have brought the version in use, each as its name and version,
   *     from the project's own dependency on. It is empty if the project names the library itself.
   * @param managed whether dependency management has chosen that version
   * @param wantedJar null if it is not at hand
   */
  record Conflict(
      String coordinates,
      String wanted,
      List<String> path,
      boolean managed,
      @Nullable Path wantedJar) {}

  /** It may download the wanted version, if the build has only passed that over. */
  Optional<Conflict> between(LibraryJar user, LibraryJar used, Budget budget);
}
