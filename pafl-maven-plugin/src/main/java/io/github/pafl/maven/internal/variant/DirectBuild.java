package io.github.pafl.maven.internal.variant;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Builds variants without Maven, from a copy of the build's own classes. */
final class DirectBuild implements Closeable {
  /** All the files in which a variant differs, sources and classes alike, unless it has errors. */
  private record Result(ChangedFiles files, List<VariantBuilder.CompileError> errors) {}

  /** Which tests are to run decides which are compiled. */
  private record Request(ChangedFiles files, Set<String> tests) {}

  private final TestedModules modules;
  private final ProjectCopy copy;
  private final Map<Path, SourceIndex> indexes = new HashMap<>();
  private final Map<Path, Recompiler> compilers = new HashMap<>();
  private final Map<Request, Result> results = new HashMap<>();

  DirectBuild(TestedModules modules, ProjectCopy copy) {
    this.modules = modules;
    this.copy = copy;
  }

  /** Throws a {@link NeedsMavenException} if the result could differ from Maven's. */
  VariantBuilder.Built build(ChangedFiles files, Set<String> tests) throws IOException {
    if (files.executable().keySet().stream().anyMatch(modules::isInput)) {
      throw new NeedsMavenException(
          "only some releases of the resources plugin copy a file's mode");
    }
    Result result = results.get(new Request(files, tests));
    if (result == null) {
      copy.become(files);
      List<VariantBuilder.CompileError> errors = update(files.contents(), tests);
      result = new Result(errors.isEmpty() ? copy.changed() : ChangedFiles.NONE, errors);
      results.put(new Request(files, tests), result);
    }
    copy.become(result.files);
    return new VariantBuilder.Built(
        result.errors.isEmpty() ? copy.relocation(modules.outputs, null) : null, result.errors);
  }

  private List<VariantBuilder.CompileError> update(
      Map<Path, Optional<String>> files, Set<String> tests) throws IOException {
    Set<String> names = new HashSet<>();
    for (SourceSet set : modules.sets) {
      for (Map.Entry<Path, Optional<String>> file : files.entrySet()) {
        for (Map.Entry<Path, Optional<String>> resource :
            ResourceCopies.of(file.getKey(), file.getValue(), set).entrySet()) {
          copy.write(resource.getKey(), resource.getValue());
        }
      }
      Set<Path> changed = files.keySet().stream().filter(set::hasSource).collect(toSet());
      Compilation compilation = set.compilation();
      if (compilation != null
          && (!changed.isEmpty()
              || !names.isEmpty()
              || copy.changed().paths().stream().anyMatch(Recompiler::isClass))) {
        List<VariantBuilder.CompileError> errors =
            compilerOf(set, compilation).update(changed, names, tests);
        if (!errors.isEmpty()) {
          return errors;
        }
      }
      if (!names.isEmpty()
          && indexOf(set).naming(names).stream()
              .anyMatch(file -> compilation == null || TestedModules.isInOtherLanguage(file))) {
        throw new NeedsMavenException("code that javac did not compile uses what has changed");
      }
    }
    return List.of();
  }

  private Recompiler compilerOf(SourceSet set, Compilation compilation) throws IOException {
    if (!compilers.containsKey(set.output())) {
      Optional<String> processor = compilation.unknownProcessor();
      if (processor.isPresent()) {
        throw new NeedsMavenException(processor.get() + " may run only under the guard");
      }
      compilers.put(
          set.output(), new Recompiler(set, compilation, indexOf(set), modules.outputs, copy));
    }
    return requireNonNull(compilers.get(set.output()));
  }

  private SourceIndex indexOf(SourceSet set) throws IOException {
    if (!indexes.containsKey(set.output())) {
      indexes.put(
          set.output(),
          new SourceIndex(
              Stream.concat(
                      set.roots().stream(),
                      Stream.of("kotlin", "groovy", "scala")
                          .map(set.conventionalDirectory()::resolve))
                  .toList(),
              file -> set.hasSource(file) || TestedModules.isInOtherLanguage(file),
              set.compilation() == null ? UTF_8 : set.compilation().encoding()));
    }
    return requireNonNull(indexes.get(set.output()));
  }

  @Override
  public void close() throws IOException {
    for (Recompiler compiler : compilers.values()) {
      compiler.close();
    }
  }
}
