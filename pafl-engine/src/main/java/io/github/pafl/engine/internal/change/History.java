package io.github.pafl.engine.internal.change;

import io.github.pafl.engine.internal.warning.Warning;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What version control knows of the working tree. Whatever it cannot tell gives a warning. */
public interface History {
  /** The root of the working tree. */
  Path repository();

  /** In the order in which to try them, the nearest first. */
  List<Base> bases(Consumer<Warning> warnings);

  /** Empty if that cannot be told. */
  List<FileChange> since(Base base, Consumer<Warning> warnings);

  /**
   * What has changed too, but has no edits that could be undone, such as a link. That is the whole
   * repository if its changes cannot be told.
   */
  List<Path> leftOut(Base base);

  /** The id and the subject of the commit that brought the edit, unless it is uncommitted. */
  Optional<String> commitOf(Edit edit, Base base);

  /** The day of the latest commit that changed a file. */
  default Optional<LocalDate> lastCommitted(Path file) {
    return Optional.empty();
  }

  /** Those of some files that have LF in the repository, and CRLF in the working tree. */
  default List<Path> convertedAtCheckout(List<Path> files) {
    return List.of();
  }

  /** Present if one of the bases is that of a build which is remembered. */
  Optional<GreenBuild> lastGreen();

  /** Present if the clone lacks the commits that would be the next bases. */
  Optional<Warning> cutOff();
}
