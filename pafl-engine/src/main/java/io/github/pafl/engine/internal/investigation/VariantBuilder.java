package io.github.pafl.engine.internal.investigation;

import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Relocation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the project with some files changed, in a copy. Closing it deletes the copy. */
public interface VariantBuilder extends Closeable {
  /** How a variant is built, the quickest first. */
  enum Way {
    /** Only what is needed is compiled or copied. */
    DIRECT,
    /**
     * The same, with the jars that the variant's poms name. Nothing is compiled against those, so a
     * failure shows nothing.
     */
    OTHER_JARS,
    BUILD_TOOL
  }

  /**
   * Why a variant does not compile.
   *
   * @param file the project's own
   * @param line in the variant's text of it
   */
  record CompileError(Path file, int line, String message) {}

  /**
   * The result, which lasts until the next variant is built.
   *
   * @param copy null if it could not be built
   */
  record Built(@Nullable Relocation copy, List<CompileError> errors) {}

  /** Whether the file is test code or a resource of tests. */
  boolean belongsToTests(Path file);

  /** Whether the file is compiled or copied for the tests' class path, or shapes that. */
  boolean isInput(Path file);

  /** Whether the file may reach the tests in a way that no variant takes back, such as in a jar. */
  default boolean cannotUndo(Path file) {
    return false;
  }

  /** Whether a change of the file is unlikely to need the build tool. */
  default boolean isQuickToChange(Path file) {
    return true;
  }

  /** The quickest way that suits a change of these files. */
  Way wayFor(ChangedFiles files, Set<String> testClasses, Budget budget) throws IOException;

  /**
   * Builds a variant.
   *
   * @param testClasses the tests that are to run. Others need not compile.
   * @throws IOException with the cause in words, if no variant can be built in this way
   */
  Built build(ChangedFiles files, Way way, Set<String> testClasses, Budget budget)
      throws IOException;

  @Override
  void close() throws IOException;
}
