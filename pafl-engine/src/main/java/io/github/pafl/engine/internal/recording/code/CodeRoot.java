package io.github.pafl.engine.internal.recording.code;

import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.engine.internal.recording.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A directory or jar of the project's classes on a test class path.
 *
 * @param compiled where the module's own build puts these classes
 * @param installed whether it comes from a repository, so that its sources may have moved on
 */
public record CodeRoot(
    Path location, boolean main, SourceTree sources, Path compiled, boolean installed) {

  /** Whether the class in this root was compiled from the source file as it is now. */
  public boolean matches(String className, long checksum, SourceFile source) {
    if (!installed) {
      return true;
    }
    long edited = source.path().toFile().lastModified();
    Path classFile = compiled.resolve(className + ".class");
    try {
      return classFile.toFile().lastModified() >= edited
          ? ClassFiles.checksum(Files.readAllBytes(classFile)) == checksum
          : location.toFile().lastModified() >= edited;
    } catch (IOException e) {
      return false;
    }
  }
}
