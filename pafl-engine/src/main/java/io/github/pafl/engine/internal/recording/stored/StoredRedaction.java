package io.github.pafl.engine.internal.recording.stored;

import io.github.pafl.engine.internal.recording.RecordedClass;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Redaction;
import io.github.pafl.engine.internal.recording.code.ClassFileNames;
import io.github.pafl.engine.internal.recording.code.ClassPath;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Takes the values out of recordings that were made with them, or by other tools. */
public final class StoredRedaction {
  private StoredRedaction() {}

  /**
   * Names count as declared if the recorded classes, or those in the other directories, have them.
   */
  public static Recording of(Recording recording, List<Path> otherRoots) {
    if (!recording.provenance().withValues()) {
      return recording;
    }
    List<Path> roots =
        Stream.concat(recording.classes().stream().map(RecordedClass::root), otherRoots.stream())
            .distinct()
            .toList();
    return new Redaction(new ClassFileNames(new ClassPath(roots))).of(recording);
  }
}
