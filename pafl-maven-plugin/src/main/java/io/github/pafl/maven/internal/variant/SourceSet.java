package io.github.pafl.maven.internal.variant;

import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * A module's main code or its test code, with its resources.
 *
 * @param compilation null if this build did not compile it with Maven's compiler plugin
 */
record SourceSet(
    MavenProject module, boolean ofTests, Path output, @Nullable Compilation compilation) {
  static SourceSet of(MavenProject module, boolean ofTests, List<Compilation> compilations) {
    Path output =
        Path.of(
                ofTests
                    ? module.getBuild().getTestOutputDirectory()
                    : module.getBuild().getOutputDirectory())
            .normalize();
    return new SourceSet(
        module,
        ofTests,
        output,
        compilations.stream()
            .filter(
                each ->
                    each.module().equals(module)
                        && each.ofTests() == ofTests
                        && each.writesTo(output))
            .reduce((earlier, later) -> later)
            .orElse(null));
  }

  Path base() {
    return module.getBasedir().toPath().normalize();
  }

  Path buildDirectory() {
    return base().resolve(module.getBuild().getDirectory()).normalize();
  }

  /** The directories of its sources, but for what annotation processors write. */
  List<Path> roots() {
    return compilation != null
        ? compilation.roots()
        : (ofTests ? module.getTestCompileSourceRoots() : module.getCompileSourceRoots())
            .stream().map(root -> base().resolve(root).normalize()).toList();
  }

  List<Resource> resources() {
    return ofTests ? module.getTestResources() : module.getResources();
  }

  Path directoryOf(Resource resource) {
    return base().resolve(resource.getDirectory()).normalize();
  }

  /** Where other languages and the inputs of generators are by convention. */
  Path conventionalDirectory() {
    return base().resolve(ofTests ? "src/test" : "src/main");
  }

  boolean hasSource(Path file) {
    return file.toString().endsWith(".java") && roots().stream().anyMatch(file::startsWith);
  }
}
