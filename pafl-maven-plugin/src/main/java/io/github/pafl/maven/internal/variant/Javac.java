package io.github.pafl.maven.internal.variant;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.support.FileTrees;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler in Maven's own JVM, as the compiler plugin does. */
final class Javac implements Closeable {
  /**
   * What it made.
   *
   * @param files by their paths below the directory of classes, with a character a byte
   * @param generated whether an annotation processor wrote a source or a resource
   */
  record Result(
      Map<Path, String> files, boolean generated, List<VariantBuilder.CompileError> errors) {}

  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;
  private final List<String> options;
  private final Path directory;

  /** It writes in the directory alone. */
  Javac(List<String> options, List<Path> processorPath, Charset encoding, Path directory)
      throws IOException {
    compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new NeedsMavenException("Maven's own JVM has no compiler");
    }
    this.options = options;
    this.directory = directory;
    files = compiler.getStandardFileManager(diagnostic -> {}, Locale.ROOT, encoding);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    if (!processorPath.isEmpty()) {
      files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, processorPath);
    }
  }

  Result compile(Collection<Path> sources, List<Path> classPath) throws IOException {
    if (sources.isEmpty()) {
      return new Result(Map.of(), false, List.of());
    }
    FileTrees.delete(directory);
    Path classes = Files.createDirectories(directory.resolve("classes"));
    Path generated = Files.createDirectories(directory.resolve("generated"));
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
    files.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(generated));
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    boolean compiled;
    try {
      compiled =
          compiler
              .getTask(
                  Writer.nullWriter(),
                  files,
                  diagnostics,
                  options,
                  null,
                  files.getJavaFileObjectsFromPaths(sources))
              .call();
    } catch (RuntimeException | LinkageError e) {
      throw new NeedsMavenException("javac could not run here: " + e);
    }
    if (!compiled) {
      List<VariantBuilder.CompileError> errors =
          diagnostics.getDiagnostics().stream()
              .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
              .map(
                  each ->
                      new VariantBuilder.CompileError(
                          each.getSource() == null
                              ? directory
                              : Path.of(each.getSource().getName()),
                          (int) each.getLineNumber(),
                          each.getMessage(Locale.ROOT)))
              .toList();
      return new Result(
          Map.of(),
          false,
          errors.isEmpty() ? List.of(new VariantBuilder.CompileError(directory, 0, "")) : errors);
    }
    Map<Path, String> made = new HashMap<>();
    for (Path file : filesIn(classes)) {
      made.put(classes.relativize(file), Files.readString(file, ISO_8859_1));
    }
    return new Result(
        made,
        !filesIn(generated).isEmpty() || !made.keySet().stream().allMatch(Javac::isClass),
        List.of());
  }

  static boolean isClass(Path file) {
    return file.toString().endsWith(".class");
  }

  static List<Path> filesIn(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(directory.resolve("."))) {
      return all.filter(Files::isRegularFile).map(Path::normalize).sorted().toList();
    }
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
