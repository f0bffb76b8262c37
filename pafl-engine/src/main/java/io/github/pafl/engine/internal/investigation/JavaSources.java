package io.github.pafl.engine.internal.investigation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** How the build compiled its main code, so that an investigation can compile it otherwise. */
public interface JavaSources {
  /**
   * What javac was given.
   *
   * @param arguments all but the paths and the encoding
   * @param classPath with the module's own classes
   * @param processorPath empty if javac is to look on the class path
   */
  record Options(List<String> arguments, List<Path> classPath, List<Path> processorPath) {}

  /** Empty unless this build compiled the file with javac. */
  Optional<Options> optionsOf(Path file) throws IOException;

  /** The directory in which a patch is applied. */
  Path repository();
}
