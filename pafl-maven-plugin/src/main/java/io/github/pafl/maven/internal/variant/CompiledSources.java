package io.github.pafl.maven.internal.variant;

import io.github.pafl.engine.internal.investigation.JavaSources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The main code that this build has compiled.
 *
 * @param compilations the list grows as the build goes on
 */
public record CompiledSources(List<Compilation> compilations, Path repository)
    implements JavaSources {
  @Override
  public Optional<Options> optionsOf(Path file) throws IOException {
    for (Compilation compilation : compilations) {
      if (!compilation.ofTests()
          && file.toString().endsWith(".java")
          && compilation.roots().stream()
              // An edit of generated code would not last.
              .anyMatch(
                  root ->
                      file.startsWith(root)
                          && !root.startsWith(compilation.module().getBuild().getDirectory()))) {
        return Optional.of(
            new Options(
                compilation.options(), compilation.classPath(), compilation.processorPath()));
      }
    }
    return Optional.empty();
  }
}
